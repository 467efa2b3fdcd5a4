import type { ComponentChildren } from "preact";
import type { Fetched } from "./fetching.js";

export function Loaded<T>({
  from,
  children,
}: {
  from: Fetched<T>;
  children: (data: T) => ComponentChildren;
}) {
  return (
    <>
      {from.error !== undefined && (
        <div class="banner broken" role="alert">
          <strong>This could not be loaded.</strong> {from.error}
        </div>
      )}
      {from.data !== undefined && children(from.data)}
      {from.data === undefined && from.error === undefined && <p class="loading">Loading…</p>}
    </>
  );
}
