import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pnpm, root } from "../../scripts/workspace.mjs";

const NEEDED = [
  "wiki-format",
  "secrets",
  "agent-setup",
  "staleness",
  "core",
  "git-snapshot",
  "git-repository",
];
const load = (name, entry = "index") =>
  import(pathToFileURL(join(root, "packages", name, "dist", `${entry}.js`)));

/** The doubts on a folder of Markdown that is no wiki, from the libraries as they are in this checkout. */
export async function judgeFolder(cwd, folder) {
  pnpm(
    ...NEEDED.flatMap((name) => ["--filter", name]),
    "--silent",
    "exec",
    "tsup",
    "--no-dts",
    "--no-clean",
    "--silent",
  );
  const [{ parsePage }, { DOT_LAYOUT }, { findDoubts }, { createGitRepository }] = await Promise.all([
    load("wiki-format"),
    load("wiki-format", "links"),
    load("staleness"),
    load("git-repository"),
  ]);
  const documents = readdirSync(join(cwd, folder), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => ({
      page: parsePage(DOT_LAYOUT, `${folder}/${name}`, readFileSync(join(cwd, folder, name))),
    }));
  const repository = createGitRepository();
  const judgements = await findDoubts(documents, await repository.history.open(await repository.locate(cwd)));
  return judgements.flatMap(({ document, doubts }) =>
    doubts.map(({ line }) => ({ path: document.page.path, line })),
  );
}
