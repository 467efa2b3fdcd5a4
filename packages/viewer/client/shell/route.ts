import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export interface Route {
  view: string;
  name: string;
  query: URLSearchParams;
}

export const href = (view: string, name: string) =>
  `#/${view}/${name.split("/").map(encodeURIComponent).join("/")}`;

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A hand-typed address may hold a bare percent sign.
    return text;
  }
}

function currentRoute(): Route {
  const [, view = "", name = "", query] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { view, name: decode(name), query: new URLSearchParams(query) };
}

// The browser restores the scroll position before the page's data has come, so each entry of the
// history gets a number, under which its position is kept here.
const positions = new Map<number, number>();
let entry = 0;
let returnTo: number | undefined;

function enter(): void {
  positions.set(entry, scrollY);
  entry = typeof history.state === "number" ? history.state : Math.random();
  history.replaceState(entry, "");
  returnTo = positions.get(entry);
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    enter();
    const follow = () => {
      enter();
      setRoute(currentRoute());
    };
    // A link to the current address fires no hashchange, but should still scroll to its target.
    const repeat = ({ target }: MouseEvent) => {
      if (!(target instanceof Element) || target.closest("a")?.href !== location.href) return;
      returnTo = undefined;
      setRoute(currentRoute());
    };
    addEventListener("hashchange", follow);
    addEventListener("click", repeat);
    return () => {
      removeEventListener("hashchange", follow);
      removeEventListener("click", repeat);
    };
  }, []);
  return route;
}

/** For a view whose content is on screen: scrolls to where the reader was, the target, or the top. */
export function useArrival(route: Route, targetId?: string): void {
  useEffect(() => {
    const target = targetId === undefined ? null : document.getElementById(targetId);
    if (returnTo === undefined && target) target.scrollIntoView();
    else scrollTo(0, returnTo ?? 0);
  }, [route]);
}
