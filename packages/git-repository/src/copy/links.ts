import { readlinkSync } from "node:fs";
import { isAbsolute, sep } from "node:path";
import { rawPath } from "@codealmanac/git-snapshot";

const MAX_HOPS = 40;

/**
 * Whether following the link never leaves `top`. It goes step by step, since a link that leaves and
 * comes back, or is absolute, would lead from the copy to somewhere else.
 */
export function staysInside(top: string, link: string): boolean {
  const reached: string[] = [];
  const ahead = link.split("/");
  let hops = 0;
  for (let part = ahead.shift(); part !== undefined; part = ahead.shift()) {
    if (part === "" || part === ".") continue;
    if (part === "..") {
      if (reached.pop() === undefined) return false;
      continue;
    }
    const path = [...reached, part].join("/");
    if (rawPath.lstat(top, path)?.isSymbolicLink()) {
      const target = readlinkSync(rawPath.onDisk(top, path), "latin1");
      if (isAbsolute(target) || ++hops > MAX_HOPS) return false;
      ahead.unshift(...target.replaceAll(sep, "/").split("/"));
    } else reached.push(part);
  }
  return true;
}
