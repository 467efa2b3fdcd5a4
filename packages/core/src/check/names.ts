import { posix } from "node:path";
import { nameReservedBy } from "@codealmanac/wiki-format/links";
import type { Problem } from "../model/diagnostic.js";
import type { TreeView } from "../project/files/tree-view.js";

const MAX_NAME_BYTES = 255;

const folded = (name: string) => name.normalize("NFD").toUpperCase().toLowerCase().normalize("NFC");

/** A case-blind disk gives `agents.md` to an agent too, but a page that has that name already stays editable. */
export function instructionProblems(path: string, isNew: boolean): Problem[] {
  const name = posix.basename(path);
  if (nameReservedBy(name, { exactCase: !isNew }) !== "agents") return [];
  const message = `coding agents load ${name} as instructions; put this text in a page with another name`;
  return [{ code: "instruction-file", path, message }];
}

/** Judges the parts of an added file's path that were not there before. */
export function nameProblems(path: string, before: TreeView, after: TreeView, all: string[]): Problem[] {
  const problem = (name: string, fault: string) => [
    { code: "bad-name", path, message: `the name ${JSON.stringify(name)} ${fault}; choose another` },
  ];
  let dir = ".";
  for (const name of path.split("/")) {
    const here = posix.join(dir, name);
    const was = before.entries(dir).get(name);
    const twin = () =>
      [...after.entries(dir).keys()].find((each) => each !== name && folded(each) === folded(name));
    const fault = was ? undefined : (spellingFault(name) ?? twinFault(twin()));
    if (fault) return problem(name, fault);
    const clash =
      here === path
        ? after.entries(here).size > 0
        : all.includes(here) || (was === "file" && !/\.md$/i.test(name));
    if (clash) return problem(name, "would be both a file and a folder");
    dir = here;
  }
  return [];
}

const twinFault = (twin: string | undefined) =>
  twin && `is the same as ${JSON.stringify(twin)} on a disk that ignores case or how accents are stored`;

function spellingFault(name: string): string | undefined {
  if (/\p{Cc}/u.test(name)) return "holds a control character";
  if (/[<>:"|?*\\]/.test(name)) return 'holds one of < > : " | ? * \\, which Windows forbids';
  if (/[. ]$/.test(name)) return "ends in a dot or a space, which Windows forbids";
  if (nameReservedBy(name) === "windows") return "is reserved on Windows";
  return Buffer.byteLength(name) > MAX_NAME_BYTES ? `is over ${MAX_NAME_BYTES} bytes long` : undefined;
}
