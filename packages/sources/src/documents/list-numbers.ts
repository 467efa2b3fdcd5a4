const ROMAN_DIGITS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function roman(number: number): string {
  let [rest, written] = [number, ""];
  for (const [digit, value] of ROMAN_DIGITS) {
    written += digit.repeat(Math.floor(rest / value));
    rest %= value;
  }
  return written;
}

/** Writes an item's number in one of the types of HTML's `ol`: "a", "A", "i" or "I". Any other gives digits. */
export function listNumber(number: number, type = "1"): string {
  let written = String(number);
  if (/^a$/i.test(type) && number >= 1 && number <= 26) written = String.fromCharCode(96 + number);
  if (/^i$/i.test(type) && number >= 1 && number < 4000) written = roman(number);
  return type === type.toUpperCase() ? written.toUpperCase() : written;
}
