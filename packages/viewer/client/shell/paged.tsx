import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props<T> {
  items: T[];
  class: string;
  step?: number;
  children: (item: T) => ComponentChildren;
}

/** A list that grows on request, so that a large wiki never draws all of it. */
export function Paged<T>({ items, class: name, step = 50, children }: Props<T>) {
  const [shown, setShown] = useState(step);
  return (
    <>
      <ul class={name}>
        {items.slice(0, shown).map((item) => (
          <li>{children(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown + step)}>
          Show more ({(items.length - shown).toLocaleString("en")} left)
        </button>
      )}
    </>
  );
}
