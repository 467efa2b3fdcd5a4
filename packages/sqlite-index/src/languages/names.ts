import { fold } from "../search/tokens.js";

/** Each language that has a stemmer, by the libraries' name for it, with its tags and its other names. */
const LANGUAGES = {
  arabic: "ar ara العربية",
  armenian: "hy hye հայերեն",
  bulgarian: "bg bul български",
  danish: "da dan dansk",
  dutch: "nl nld nederlands flemish",
  finnish: "fi fin suomi",
  french: "fr fra français",
  german: "de deu deutsch",
  greek: "el ell ελληνικά",
  hungarian: "hu hun magyar",
  indian: "hi hin hindi हिन्दी",
  indonesian: "id ind indonesia",
  irish: "ga gle gaeilge",
  italian: "it ita italiano",
  lithuanian: "lt lit lietuvių",
  nepali: "ne nep नेपाली",
  norwegian: "no nb nn nor norsk bokmål nynorsk",
  portuguese: "pt por português",
  romanian: "ro ron română",
  russian: "ru rus русский",
  serbian: "sr srp srpski српски",
  spanish: "es spa español castellano",
  swedish: "sv swe svenska",
  tamil: "ta tam தமிழ்",
  turkish: "tr tur türkçe",
  ukrainian: "uk ukr українська",
};
const LONGEST_TAG = 3;

const partsOf = (text: string) =>
  fold(text.trim())
    .toLowerCase()
    .split(/[\s_(),-]+/);

/** The libraries' name for a language that is given as `de`, `pt-BR`, `Deutsch` or `Brazilian Portuguese`. */
export function libraryNameOf(setting: string): string | undefined {
  const parts = partsOf(setting);
  if (parts.includes("english")) return undefined;
  // Only the first part of a tag is its language: `gsw-DE` is not German, and `es-AR` is not Arabic.
  const given = parts.filter((part, at) => at === 0 || part.length > LONGEST_TAG);
  const found = Object.entries(LANGUAGES).find(([name, others]) =>
    [name, ...partsOf(others)].some((each) => given.includes(each)),
  );
  return found?.[0];
}
