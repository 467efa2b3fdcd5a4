import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { type Fetched, messageOf } from "../shell/fetching.js";
import { count } from "../shell/heading.js";
import { Loaded } from "../shell/loaded.js";
import { href } from "../shell/route.js";
import { Dark } from "../shell/theme.js";
import { type Points, paint } from "./paint.js";
import type { Dot } from "./select.js";

export function GraphCanvas({ dots }: { dots: Dot[] }) {
  const [placed, setPlaced] = useState<Fetched<Dot[]>>({});
  useEffect(() => {
    import("./layout.js").then(
      ({ layOut }) => {
        layOut(dots);
        setPlaced({ data: dots });
      },
      (error) => setPlaced({ error: messageOf(error) }),
    );
  }, [dots]);
  return <Loaded from={placed}>{(data) => <Picture dots={data} />}</Loaded>;
}

function Picture({ dots }: { dots: Dot[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const points = useRef<Points>(new Map());
  const [hovered, setHovered] = useState<Dot>();
  const dark = useContext(Dark);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    // An observer also reports the first size.
    const observer = new ResizeObserver(() => {
      points.current = paint(element, dots, hovered);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [dots, hovered, dark]);

  function dotAt({ offsetX, offsetY }: MouseEvent): Dot | undefined {
    const near = [...points.current].map(([dot, { x, y }]) => ({
      dot,
      gap: Math.hypot(x - offsetX, y - offsetY),
    }));
    return near.filter(({ gap }) => gap < 18).sort((a, b) => a.gap - b.gap)[0]?.dot;
  }

  return (
    <canvas
      ref={canvas}
      class={hovered ? "graph pointing" : "graph"}
      role="img"
      aria-label={`Graph of ${count(dots.length, "page")}, which are listed below`}
      onMouseMove={(event) => setHovered(dotAt(event))}
      onMouseLeave={() => setHovered(undefined)}
      onClick={(event) => {
        const dot = dotAt(event);
        if (dot) location.hash = href("page", dot.id);
      }}
    />
  );
}
