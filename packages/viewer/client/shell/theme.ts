import { createContext } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** For what is drawn outside the stylesheet's reach: diagrams and the graph. */
export const Dark = createContext(false);

const KEY = "codealmanac-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    // Where storage is blocked, the choice lasts until the tab closes.
    return null;
  }
}

export function useTheme(): { dark: boolean; toggle: () => void } {
  const [chosen, setChosen] = useState(() => withStorage((storage) => storage.getItem(KEY)));
  const [systemDark, setSystemDark] = useState(system.matches);
  const dark = chosen ? chosen === "dark" : systemDark;
  useEffect(() => {
    system.onchange = () => setSystemDark(system.matches);
  }, []);
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
  }, [dark]);
  const toggle = () => {
    const next = dark ? "light" : "dark";
    withStorage((storage) => storage.setItem(KEY, next));
    setChosen(next);
  };
  return { dark, toggle };
}
