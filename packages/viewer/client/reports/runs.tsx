import type { RunData, RunEntry } from "../../src/data.js";
import { useData } from "../shell/fetching.js";
import { count, Heading } from "../shell/heading.js";
import { Loaded } from "../shell/loaded.js";
import { Paged } from "../shell/paged.js";
import { href } from "../shell/route.js";
import { Diff } from "./diff.js";
import { Figures } from "./figures.js";

const cost = (usd: number | undefined) =>
  usd === undefined ? "not reported" : `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;
const when = (time: string) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function Status({ run }: { run: RunEntry }) {
  return <span class={run.error ? "badge broken" : "badge"}>{run.status}</span>;
}

export function RunsView() {
  const runs = useData<RunEntry[]>("runs.json");
  return (
    <>
      <Heading title="Runs" lead="What agents have done to this wiki, newest first." />
      <Loaded from={runs}>
        {(data) =>
          data.length === 0 ? (
            <p class="empty">No runs yet.</p>
          ) : (
            <Paged class="rows" items={data}>
              {(run) => (
                <>
                  <Status run={run} />
                  <div>
                    <a href={href("runs", run.id)}>{`${run.workflow} ${run.id}`}</a>
                    <p>
                      {[when(run.startedAt), run.harness, count(run.changes.length, "change")].join(" · ")}
                    </p>
                  </div>
                  {run.costUsd !== undefined && <small>{cost(run.costUsd)}</small>}
                </>
              )}
            </Paged>
          )
        }
      </Loaded>
    </>
  );
}

export function RunView({ id }: { id: string }) {
  const run = useData<RunData>(`runs/${encodeURIComponent(id)}.json`);
  return <Loaded from={run}>{(data) => <Run run={data} />}</Loaded>;
}

function Run({ run }: { run: RunData }) {
  const took = run.finishedAt && (Date.parse(run.finishedAt) - Date.parse(run.startedAt)) / 1000;
  const Duration = typeof took === "number" ? `${Math.round(took)} s` : "unfinished";
  return (
    <>
      <Heading above={when(run.startedAt)} title={`${run.workflow} ${run.id}`} lead={run.summary} />
      <Figures of={{ Status: run.status, Harness: run.harness, Cost: cost(run.costUsd), Duration }} />
      {run.error && (
        <div class="banner broken">
          <strong>{run.error.message}</strong> {run.error.hint}
        </div>
      )}
      {run.warnings.map(({ message }) => (
        <div class="banner suspect">{message}</div>
      ))}
      {run.inputs.length > 0 && (
        <>
          <h2>Inputs</h2>
          <Paged class="rows" items={run.inputs} step={10}>
            {(input) => <div>{input}</div>}
          </Paged>
        </>
      )}
      <h2>{count(run.changes.length, "change")}</h2>
      <Paged class="rows" items={run.changes}>
        {({ kind, path }) => (
          <>
            <span class="badge">{kind}</span>
            <div>{path}</div>
          </>
        )}
      </Paged>
      {run.diffProblem && <div class="banner suspect">{run.diffProblem}</div>}
      {run.diff && <Diff diff={run.diff} />}
    </>
  );
}
