import { posix } from "node:path";

/** The way from the file `holder` to `path`, both from the project root. Either may lead above it. */
export function relativePath(holder: string, path: string): string {
  const [here, there] = [holder.split("/").slice(0, -1), path.split("/")];
  while (here.length > 0 && here[0] === there[0]) {
    here.shift();
    there.shift();
  }
  return posix.join(...here.map(() => ".."), ...there, path.endsWith("/") ? "./" : ".");
}

/** A Markdown link's target for `path`, with the root, `./`, escapes, query and anchor of `written`. */
export function pathLike(written: string, holder: string, path: string, angled: boolean): string {
  const relative = relativePath(holder, path);
  const dot = written.startsWith("./") && !/^\.\.?(?:\/|$)/.test(relative) ? "./" : "";
  const target = written.startsWith("/") ? `/${path}` : dot + relative;
  const tail = /(?:#|\?\w+=).*/s.exec(written)?.[0] ?? "";
  const safe = target.replace(angled ? /[%#?<>]/g : /[%#?<>() ]/g, percent);
  return (/%[89a-f][0-9a-f]/i.test(written) ? safe.replace(/\P{ASCII}+/gu, encodeURI) : safe) + tail;
}

const percent = (char: string) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`;
