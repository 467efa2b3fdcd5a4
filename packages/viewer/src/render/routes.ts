// A lone surrogate would make encodeURIComponent throw.
const encode = (text: string) => encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd"));
const segments = (path: string) => path.split("/").map(encode).join("/");

export const pageRoute = (id: string, anchor?: string) =>
  `#/page/${segments(id)}${anchor ? `?h=${encode(anchor)}` : ""}`;

/** `written` may end in lines, as `:3-9` or `#L3-L9`. */
export function fileRoute(path: string, written: string): string {
  const [, first, last = first] = /(?::|#L)(\d+)(?:-L?(\d+)|:\d+)?$/.exec(written) ?? [];
  return `#/file/${segments(path)}${first ? `?lines=${first}-${last}` : ""}`;
}

export const isWebAddress = (address: string) => /^(?:https?:\/\/|mailto:)/i.test(address);
