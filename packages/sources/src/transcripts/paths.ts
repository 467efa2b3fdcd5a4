import { homedir } from "node:os";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";

/** A transcript may come from another machine, so the usual homes count as well as this user's. */
const USUAL_HOME = /^(?:\/(?:home|Users)\/[^/]+|\/root(?=\/|$)|[A-Z]:\\Users\\[^\\]+)/;

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

const homeOf = (path: string) => (isWithin(homedir(), path) ? homedir() : USUAL_HOME.exec(path)?.[0]);

/** An edited file as seen from `folder`, or only its name when the way there is private. */
export function editedPath(path: string, folder: string, belongs: (cwd: string) => boolean): string {
  const home = homeOf(path);
  const namesHome = home !== undefined && !isWithin(home, folder);
  const shown = !namesHome && (isWithin(folder, path) || belongs(dirname(path)));
  const name = shown ? relative(folder, path).replaceAll(sep, "/") : `${basename(path)} (in another folder)`;
  return name.replace(/\p{Cc}/gu, " ");
}

/** Makes the paths in a text relative to `folder`, or else to the home folder. The text never grows. */
export function shortener(folder: string): (text: string) => string {
  const rules = [
    { from: resolve(folder), below: "", itself: "." },
    { from: homeOf(folder) ?? homedir(), below: `~${sep}`, itself: "~" },
  ]
    .filter(({ from }) => dirname(from) !== from)
    .map(({ from, ...rule }) => {
      const literal = from.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      const pattern = new RegExp(`(?<![\\w.-])${literal}(?:([/\\\\])(?=[\\w.])|(?![\\w-]|\\.\\w))`, "g");
      return { ...rule, pattern };
    });
  return (text) =>
    rules.reduce(
      (rest, { pattern, below, itself }) => rest.replace(pattern, (_, slash) => (slash ? below : itself)),
      text,
    );
}
