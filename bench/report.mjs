const BOUNDS = {
  atMost: { words: "at most", holds: (value, bound) => value <= bound },
  under: { words: "under", holds: (value, bound) => value < bound },
  atLeast: { words: "at least", holds: (value, bound) => value >= bound },
};

const rounded = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

export function createReport() {
  const verdicts = [];
  return {
    /** Prints one figure. Its target, if it has one, is `atMost`, `under` or `atLeast`. */
    figure(label, value, { unit = "", note = "", ...target } = {}) {
      if (!Number.isFinite(value)) throw new Error(`"${label}" is ${value}, and not a figure`);
      const [kind, bound] = Object.entries(target).find(([, given]) => given !== undefined) ?? [];
      let judged = "";
      if (kind) {
        if (!BOUNDS[kind]) throw new Error(`"${label}" has an unknown option: ${kind}`);
        const met = BOUNDS[kind].holds(value, bound);
        verdicts.push(met);
        judged = `${met ? "met" : "MISSED"}: ${BOUNDS[kind].words} ${bound}${unit}`;
      }
      const shown = `${rounded(value)}${unit}`;
      console.log(`  ${label.padEnd(48)} ${shown.padStart(9)}  ${judged.padEnd(22)} ${note}`.trimEnd());
    },
    /** Prints the tally, and says whether every target was met. */
    conclude() {
      console.log(`\n${verdicts.filter(Boolean).length} of ${verdicts.length} targets met`);
      return verdicts.every(Boolean);
    },
  };
}
