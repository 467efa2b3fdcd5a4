import { useMemo } from "preact/hooks";
import type { GraphData } from "../../src/data.js";
import { useData } from "../shell/fetching.js";
import { count, Heading, Missing } from "../shell/heading.js";
import { Loaded } from "../shell/loaded.js";
import { Paged } from "../shell/paged.js";
import { href } from "../shell/route.js";
import { GraphCanvas } from "./canvas.js";
import { selectDots } from "./select.js";

/** `around` is a page's id, or empty for the whole wiki. */
export function GraphView({ around }: { around: string }) {
  const graph = useData<GraphData>("graph.json");
  return <Loaded from={graph}>{(data) => <Graph graph={data} around={around} />}</Loaded>;
}

function Graph({ graph, around }: { graph: GraphData; around: string }) {
  const { dots, total } = useMemo(() => selectDots(graph, around), [graph, around]);
  const centre = dots.find(({ id }) => id === around);
  if (around && !centre) return <Missing what={`page “${around}”`} />;
  const extent = `${dots.length < total ? `The ${dots.length} best linked of ` : ""}${count(total, "page")}`;
  return (
    <>
      <Heading
        title={centre ? `Around ${centre.title}` : "Graph"}
        lead={`${extent}, coloured by first topic. Point at one to see its links.`}
      />
      <GraphCanvas dots={dots} />
      <h2>Pages in this graph</h2>
      <Paged class="rows" items={dots} step={25}>
        {({ id, title, neighbours }) => (
          <>
            <div>
              <a href={href("page", id)}>{title}</a>
            </div>
            <a href={href("graph", id)}>{count(neighbours.size, "neighbour")}</a>
          </>
        )}
      </Paged>
    </>
  );
}
