import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSqliteIndex } from "@codealmanac/sqlite-index";
import { expect, test } from "vitest";
import { createRepo } from "../../../test-support/repo.js";
import { createCore } from "../../core/src/index.js";
import { createGitRepository } from "../../git-repository/src/index.js";
import { libraryNameOf } from "../src/languages/names.js";

function wikiOf(language, pages) {
  const files = Object.entries(pages).map(([id, text]) => [`.almanac/pages/${id}.md`, text]);
  const { dir } = createRepo(Object.fromEntries(files));
  const write = (path, text) => writeFileSync(join(dir, ".almanac", path), text);
  const speak = (language) => write("config.json", JSON.stringify({ language }));
  speak(language);
  const ports = { repository: createGitRepository(), index: createSqliteIndex(), harnessAdapters: [] };
  async function search(query) {
    const corrections = [];
    const onCorrection = (correction) => corrections.push(correction);
    const hits = await createCore(ports).wiki.search({ cwd: dir, query, onCorrection });
    return { hits, corrections, ids: hits.map(({ id }) => id) };
  }
  return { search, speak, write };
}

test.each([
  ["German", "Zahlungen", "Zahlung"],
  ["de", "Häuser", "Haus"],
  ["de", "Größen", "GROSSE"],
  ["pt-BR", "configurações", "configuração"],
  ["pt-BR", "configurações", "configuracoes"],
  ["es", "configuracion", "configuración"],
  ["fr", "l'employée".normalize("NFD"), "employés"],
  ["fr", "chevaux", "cheval"],
  ["ru", "Новый", "нового"],
  ["tr", "Kitapları", "KİTAP"],
  ["tr", "Işık", "ışık"],
  ["ar", "الكتاب", "كتاب"],
  ["bg", "плащания", "плащане"],
  ["da", "betalinger", "betaling"],
  ["el", "πληρωμές", "πληρωμη"],
  ["fi", "maksut", "maksu"],
  ["ga", "mbád", "bád"],
  ["hi", "लड़कों", "लड़का"],
  ["hu", "fizetések", "fizetés"],
  ["hy", "Գիրք", "գիրք"],
  ["id", "pembayaran", "bayar"],
  ["it", "pagamenti", "pagamento"],
  ["lt", "mokėjimai", "mokėjimas"],
  ["nb", "betalinger", "betaling"],
  ["ne", "किताबहरू", "किताब"],
  ["nl", "betalingen", "betaling"],
  ["ro", "fișiere", "fișier"],
  ["sr", "плаћање", "plaćanja"],
  ["sv", "frågor", "fråga"],
  ["ta", "புத்தகங்கள்", "புத்தகம்"],
  ["uk", "сервери", "сервер"],
  ["Polish", "Płatności", "płatnosci"],
  ["ja", "再試行する", "試行"],
])("in %s, a page with %s is found by %s", async (language, word, query) => {
  const { search } = wikiOf(language, { a: `Xyz.\n\n${word} 1`, b: "Xyz." });
  const found = await search(query);
  expect(found).toMatchObject({ ids: ["a"], corrections: [], hits: [{ excerpt: `${word} 1` }] });
  expect(found.hits[0].score).toBeGreaterThan(0);
});

test.each([
  [" GERMAN ", "german"],
  ["de_AT", "german"],
  ["Deutsch", "german"],
  ["Francais", "french"],
  ["Brazilian Portuguese", "portuguese"],
  ["Spanish (Mexico)", "spanish"],
  ["es-AR", "spanish"],
  ["Indian English", undefined],
  ["pl-DE", undefined],
  ["../german", undefined],
])("the language %j is stemmed as %s", (setting, name) => {
  expect(libraryNameOf(setting)).toBe(name);
});

const german = wikiOf("de", {
  a: "# Ablauf\n\nDie Einleitung.\n\n## Fristen\n\nOffene Zahlungen prüft `loadUserConfig` in `src/pay_run.ts`, seit 3.14.2.",
  b: "Die Zahlung ist längst offen. Die Ausführung dauert. 重试策略",
  c: "Die Katze ruft `größeBerechnen` auf.",
});

test.each([
  ["die Katze", ["c"]],
  ['"offenen Zahlung"', ["a"]],
  ["die -Zahlungen", ["c"]],
  ["load_user_config", ["a"]],
  ["config", ["a"]],
  ["src/pay_run.ts", ["a"]],
  ["3.14.2", ["a"]],
  ["größe_berechnen", ["c"]],
  ["Größen", ["c"]],
  ["重试", ["b"]],
])("in German, %s finds %j", async (query, ids) => {
  const found = await german.search(query);
  expect(found).toMatchObject({ ids, corrections: [] });
  expect(found.hits[0].score).toBeGreaterThan(0);
});

test("the excerpt is the passage with another form of the word", async () => {
  const { hits } = await german.search("Zahlung");
  expect(hits.find(({ id }) => id === "a")).toMatchObject({ heading: "Fristen" });
});

test.each(["ausfürung", "ausfuehrung", "uasführung"])(
  "the typo %s is corrected, with accents",
  async (typed) => {
    expect(await german.search(typed)).toMatchObject({
      ids: ["b"],
      corrections: [{ typed, used: "ausführung" }],
    });
  },
);

test("a word without its accents finds its other forms", async () => {
  const { search } = wikiOf("pt", { a: "A configuração.", b: "As configurações.", c: "Outra." });
  expect((await search("configuracao")).ids.sort()).toEqual(["a", "b"]);
});

test("a word with a subject is not dropped, though a long list calls it a stop word", async () => {
  const { search } = wikiOf("es", { a: "La cuenta.", b: "El pago.", c: "La casa de ella." });
  expect((await search("la cuenta de pagos")).ids.sort()).toEqual(["a", "b"]);
});

test("a word that has left the wiki is neither found nor suggested", async () => {
  const { search, write } = wikiOf("de", { a: "Die Rechnungen." });
  expect((await search("Rechnung")).ids).toEqual(["a"]);
  write("pages/a.md", "Die Mahnungen.");
  expect(await search("Rechnungen Rechnugen")).toMatchObject({ ids: [], corrections: [] });
  expect((await search("Mahnung")).ids).toEqual(["a"]);
});

test("changing the language rebuilds the index", async () => {
  const { search, speak } = wikiOf(undefined, { a: "Zahlungen", b: "retries" });
  const found = async () => [...(await search('"Zahlung"')).ids, ...(await search('"retrying"')).ids];
  expect(await found()).toEqual(["b"]);
  speak("German");
  expect(await found()).toEqual(["a"]);
  speak("en-GB");
  expect(await found()).toEqual(["b"]);
});
