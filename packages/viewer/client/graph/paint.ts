import type { Dot } from "./select.js";

export type Points = Map<Dot, { x: number; y: number }>;

const MARGIN = 36;
const radius = (dot: Dot) => Math.min(13, 3 + Math.sqrt(dot.neighbours.size) * 1.2);
/** In degrees: steps of this size keep any number of hues far apart. */
const GOLDEN_ANGLE = 137.5;

function stretch(values: number[], length: number): (value: number) => number {
  const low = Math.min(...values);
  const span = Math.max(...values) - low;
  return (value) => (span === 0 ? length / 2 : MARGIN + ((value - low) / span) * (length - 2 * MARGIN));
}

/** Fits the dots to the canvas, and gives where each one landed. */
export function paint(canvas: HTMLCanvasElement, dots: Dot[], hovered: Dot | undefined): Points {
  const { clientWidth: width, clientHeight: height } = canvas;
  const toX = stretch(
    dots.map(({ x = 0 }) => x),
    width,
  );
  const toY = stretch(
    dots.map(({ y = 0 }) => y),
    height,
  );
  const points: Points = new Map(dots.map((dot) => [dot, { x: toX(dot.x ?? 0), y: toY(dot.y ?? 0) }]));
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  if (!pen) return points;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const { color, backgroundColor } = getComputedStyle(canvas);
  const lit = [...points].filter(([dot]) => !hovered || dot === hovered || hovered.neighbours.has(dot));

  pen.strokeStyle = color;
  pen.globalAlpha = hovered ? 0.45 : 0.12;
  for (const [dot, from] of points) {
    if (hovered && dot !== hovered) continue;
    for (const [other, to] of lit) {
      if (!dot.neighbours.has(other)) continue;
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
    }
  }
  pen.stroke();

  const topics = [...new Set(dots.map(({ topic }) => topic))];
  for (const [dot, { x, y }] of points) {
    pen.globalAlpha = lit.some(([other]) => other === dot) ? 1 : 0.2;
    pen.fillStyle = `oklch(0.66 0.13 ${180 + topics.indexOf(dot.topic) * GOLDEN_ANGLE})`;
    pen.beginPath();
    pen.arc(x, y, radius(dot), 0, 2 * Math.PI);
    pen.fill();
  }

  Object.assign(pen, { globalAlpha: 1, fillStyle: color, strokeStyle: backgroundColor });
  label(
    pen,
    lit.toSorted(([a], [b]) => Number(b === hovered) - Number(a === hovered)),
    width,
  );
  return points;
}

/** Earlier dots win where two labels would overlap. */
function label(
  pen: CanvasRenderingContext2D,
  points: [Dot, { x: number; y: number }][],
  width: number,
): void {
  Object.assign(pen, {
    font: "12px system-ui, sans-serif",
    textAlign: "center",
    lineWidth: 4,
    lineJoin: "round",
  });
  const taken: { x: number; y: number; half: number }[] = [];
  for (const [dot, point] of points) {
    const text = dot.title.length > 36 ? `${dot.title.slice(0, 35)}…` : dot.title;
    const half = pen.measureText(text).width / 2 + 8;
    const x = Math.min(Math.max(point.x, half), width - half);
    const y = point.y + radius(dot) + 13;
    if (taken.some((box) => Math.abs(box.x - x) < box.half + half && Math.abs(box.y - y) < 30)) continue;
    taken.push({ x, y, half });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }
}
