import { createContext } from "preact";
import type { SiteData } from "../../src/data.js";
import type { Route } from "./route.js";

/** The wiki, and where in it the reader is. */
export const Place = createContext<{ site: SiteData; route: Route }>({
  site: { name: "", live: false, pages: [], topics: [], stale: {} },
  route: { view: "", name: "", query: new URLSearchParams() },
});
