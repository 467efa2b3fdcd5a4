import { chmodSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { basename } from "node:path";
import { PAGES, page } from "../../../../test-support/wiki.js";
import { pagesOf } from "./snapshot.js";

/** Its paragraphs are far enough apart that edits beside different ones merge. */
export const longPage = (title) =>
  page(title, ["one", "two", "three"].map((part) => `Part ${part} of ${title}.`).join("\n\n"));

/** What both the user and the agent do to pages. Each line that they write is signed, and unique. */
function pageEdits(chance, folder, author) {
  const onPage = (act) => () => {
    const path = chance.pick(pagesOf(folder));
    if (path) act(path);
  };
  const signed = (path) => `By ${author} in ${basename(path, ".md")} ${chance.word()}.`;
  return {
    onPage,
    extend: onPage((path) => {
      const text = folder.read(path);
      const part = chance.pick(text.match(/^Part .*\r?\n/gm) ?? []);
      const ending = text.includes("\r\n") ? "\r\n" : "\n";
      if (part) folder.write({ [path]: text.replace(part, part + signed(path) + ending) });
    }),
    add() {
      // Few names, so that both sides sometimes add the same page.
      const name = `${chance.pick(["", "deep/er/"])}new-${chance.below(3)}`;
      const path = `${PAGES}/${name}.md`;
      if (!folder.has(path)) folder.write({ [path]: `${longPage(name)}\n${signed(path)}\n` });
    },
    remove: onPage((path) => rmSync(folder.path(path))),
    move: onPage((path) => renameSync(folder.path(path), folder.path(PAGES, `${chance.word()}.md`))),
  };
}

export function actAsUser(chance, repo) {
  const { onPage, extend, add, remove, move } = pageEdits(chance, repo, "user");
  const code = () =>
    repo.write({ [chance.pick(["src/retry.ts", "src/new.ts", "local.env"])]: `// ${chance.word()}\n` });
  const stage = () => repo.git("add", "-A", chance.pick([".", "src"]));
  const rare = [
    remove,
    move,
    onPage((path) => chmodSync(repo.path(path), 0o600)),
    () => repo.commit(),
    () => repo.git("stash", "-q"),
    () => repo.git("tag", chance.word()),
    () => repo.git("switch", "-qc", chance.word()),
  ];
  for (let left = chance.below(4); left > 0; left--) {
    chance.pick([extend, extend, extend, add, code, code, stage, stage, chance.pick(rare)])();
  }
}

/** Edits the copy, and gives the harness's result. */
export function actAsAgent(chance, copy, misbehaves) {
  const { onPage, extend, add, remove, move } = pageEdits(chance, copy, "agent");
  for (let left = 1 + chance.below(4); left > 0; left--)
    chance.pick([extend, extend, extend, add, add, chance.pick([extend, remove, move])])();
  if (!misbehaves) return { status: "succeeded", output: "Done." };

  const git = (...args) => copy.git("--git-dir=.git", "--work-tree=.", ...args);
  const erase = (path) => rmSync(copy.path(path), { recursive: true, force: true });
  const link = (path) => {
    erase(path);
    symlinkSync(chance.pick(["../../note.md", "nowhere", "."]), copy.path(path));
  };
  const elsewhere = ["src/retry.ts", "note.md", "local.env", ".gitignore", ".almanac/config.json"];
  const mischief = [
    () => copy.write({ [chance.pick(elsewhere)]: chance.word() }),
    () => erase(chance.pick(["src", "note.md", PAGES])),
    () => renameSync(copy.path("note.md"), copy.path("moved.md")),
    () => chmodSync(copy.path("src/retry.ts"), 0o755),
    () => link(chance.pick(["src/retry.ts", `${PAGES}/${chance.word()}.md`])),
    onPage(link),
    onPage((path) => chmodSync(copy.path(path), 0o755)),
    onPage((path) => copy.write({ [path]: chance.pick(["---\n: [\n---\nx\n", page("A", "[b](no.md)")]) })),
    () => copy.write({ [`${PAGES}/${chance.word()}.bin`]: Buffer.from([0, 255, 1]) }),
    () => {
      git("add", "-A");
      git("commit", "-q", "--allow-empty", "-m", "Mine");
      git("tag", chance.word());
    },
    () => git("config", "user.name", "Agent"),
    () => copy.write({ ".git/hooks/pre-commit": "exit 1\n" }),
  ];
  for (let left = chance.below(3); left > 0; left--) chance.pick(mischief)();
  if (chance.odds(0.15)) throw chance.pick([new Error("broken"), "text", undefined]);
  if (chance.odds(0.6)) return { status: "succeeded", output: "Done." };
  return chance.pick([
    { status: "failed", output: "No." },
    { status: "cancelled", output: "" },
    { status: "fine" },
    { status: "succeeded", output: 7, costUsd: Number.NaN },
    { status: "succeeded", output: "", changedFiles: ["../elsewhere"] },
    null,
    "done",
  ]);
}
