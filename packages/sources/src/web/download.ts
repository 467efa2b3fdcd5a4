import { lookup } from "node:dns/promises";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { AlmanacError } from "@codealmanac/core";
import ipaddr from "ipaddr.js";

const MOST_REDIRECTS = 5;
const MOST_MEGABYTES = 20;

export const isPublicAddress = (address: string) => ipaddr.process(address).range() === "unicast";

interface Rules {
  signal?: AbortSignal;
  seconds?: number;
  isPublic?: (address: string) => boolean;
}

const CREDENTIAL =
  /token|secret|passw|auth(?!or)|credential|signature|session|(?:^|[_-]|api)(?:key|sig|code|jwt)$/i;

/** As it may be cited: without a password, a fragment, or a parameter that grants access. */
export function shown(url: URL): string {
  const kept = url.search
    .slice(1)
    .split("&")
    .filter((pair) => pair && !CREDENTIAL.test(pair.split("=")[0] ?? ""));
  return `${url.origin}${url.pathname}${kept.length > 0 ? `?${kept.join("&")}` : ""}`;
}

export async function download(start: URL, { signal, seconds = 30, isPublic = isPublicAddress }: Rules = {}) {
  const deadline = AbortSignal.timeout(seconds * 1000);
  const stop = signal ? AbortSignal.any([signal, deadline]) : deadline;
  const refusal = (why: string, hint = "Save the page, and ingest the file.", cause?: unknown) =>
    new AlmanacError("input-unreadable", `${shown(start)} cannot be fetched: ${why}`, { hint, cause });
  try {
    let wasPublic = false;
    for (let url = start, hops = 0; ; hops++) {
      const addresses = await lookup(url.hostname.replace(/^\[|\]$/g, ""), { all: true });
      const kinds = addresses.map(({ address }) => isPublic(address));
      if (wasPublic && kinds.includes(false)) {
        throw refusal(
          `it redirects to ${url.host}, a private address`,
          "If you mean that address, name it yourself.",
        );
      }
      wasPublic ||= kinds.includes(true);
      // The connection goes to the addresses that were judged, not to those of a second lookup.
      const pinned: LookupFunction = (_, { all }, done) =>
        all ? done(null, addresses) : done(null, addresses[0]?.address ?? "", addresses[0]?.family);
      const response = await get(url, pinned, stop);
      const { statusCode = 0, statusMessage, headers } = response;
      if (statusCode === 200)
        return { url, type: headers["content-type"] ?? "", bytes: await bodyOf(response, start) };
      response.destroy();
      if (statusCode < 300 || statusCode > 399 || !headers.location)
        throw refusal(`it answers ${statusCode} ${statusMessage}`);
      if (hops === MOST_REDIRECTS) throw refusal(`it redirects more than ${MOST_REDIRECTS} times`);
      url = new URL(headers.location, url);
      if (!/^https?:$/.test(url.protocol)) throw refusal(`it redirects to a ${url.protocol} address`);
    }
  } catch (cause) {
    if (cause instanceof AlmanacError) throw cause;
    if (signal?.aborted)
      throw new AlmanacError("cancelled", "cancelled while fetching, so no run was started");
    if (deadline.aborted) throw refusal(`it took more than ${seconds} seconds`);
    const why = cause instanceof Error ? cause.message || ("code" in cause ? cause.code : cause.name) : cause;
    throw refusal(String(why), "Check the address and the connection.", cause);
  }
}

function get(url: URL, pinned: LookupFunction, signal: AbortSignal): Promise<IncomingMessage> {
  const headers = {
    "user-agent": "codealmanac",
    accept: "text/html, text/*;q=0.9, */*;q=0.5",
    "accept-encoding": "gzip, br",
  };
  const client = url.protocol === "https:" ? https : http;
  return new Promise((resolve, reject) => {
    client.get(url, { headers, signal, lookup: pinned, agent: false }, resolve).on("error", reject);
  });
}

async function bodyOf(response: IncomingMessage, url: URL): Promise<Buffer> {
  const encoding = response.headers["content-encoding"] ?? "identity";
  const unpack = encoding === "br" ? createBrotliDecompress : createUnzip;
  // A failure of either stream reaches the loop below.
  const body: Readable = encoding === "identity" ? response : pipeline(response, unpack(), () => {});
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size <= MOST_MEGABYTES * 2 ** 20) continue;
    throw new AlmanacError(
      "input-too-large",
      `${shown(url)} is over ${MOST_MEGABYTES} MB, the limit for a download`,
      {
        hint: "Save the part that matters, and ingest the file.",
      },
    );
  }
  return Buffer.concat(chunks);
}
