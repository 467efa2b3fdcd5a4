import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { ndJsonStream, RequestError, type Stream } from "@agentclientprotocol/sdk";
import { AlmanacError } from "@codealmanac/core";
import { type ProcessOutcome, runProcess } from "@codealmanac/harness-kit";
import type { Agent } from "./agent.js";

/** How long an agent has to act on a cancel before its tree is ended. */
const CANCEL_MS = 500;

interface Launch {
  /** An empty folder unless set. */
  cwd?: string;
  env?: Record<string, string>;
  model?: string;
  signal: AbortSignal;
}

type Talk<T> = (stream: Stream, cwd: string) => Promise<T>;

/** Starts the agent and lets `talk` speak to it. Settles once the agent's whole tree is gone. */
export async function withAgent<T>(agent: Agent, launch: Launch, talk: Talk<T>): Promise<T> {
  launch.signal.throwIfAborted();
  const litter = (launch.cwd ? (agent.litter?.(launch.cwd) ?? []) : []).filter((path) => !existsSync(path));
  const folder = await mkdtemp(join(tmpdir(), "codealmanac-acp-"));
  try {
    const env = { ...agent.env, ...launch.env };
    const preset = await agent.prepare({ folder, env: { ...process.env, ...env }, model: launch.model });
    const prepared = { ...agent, args: [...agent.args, ...preset.args], env: { ...env, ...preset.env } };
    return await converse(prepared, launch.cwd ?? folder, launch.signal, talk);
  } finally {
    for (const path of [folder, ...litter]) await rm(path, { recursive: true, force: true });
  }
}

async function converse<T>(agent: Agent, cwd: string, signal: AbortSignal, talk: Talk<T>): Promise<T> {
  signal.throwIfAborted();
  const [input, output] = [new PassThrough(), new PassThrough()];
  const stop = new AbortController();
  const stopSoon = () => void setTimeout(() => stop.abort(), CANCEL_MS).unref();
  signal.addEventListener("abort", stopSoon);
  const ended = runProcess(agent.command, agent.args, {
    cwd,
    env: agent.env,
    input,
    signal: stop.signal,
    // Banners and logs on stdout are not the protocol's.
    onLine: (line) => line.includes('"jsonrpc"') && output.write(`${line}\n`),
  }).finally(() => output.end());

  const toAgent = new WritableStream<Uint8Array>({ write: (chunk) => void input.write(chunk) });
  const chunks = output[Symbol.asyncIterator]();
  const fromAgent = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const { done, value } = await chunks.next();
      if (done) stream.close();
      else stream.enqueue(value);
    },
  });
  const talked = talk(ndJsonStream(toAgent, fromAgent), cwd).finally(() => {
    input.end();
    stopSoon();
  });
  const [answer, outcome] = await Promise.allSettled([talked, ended]);
  signal.removeEventListener("abort", stopSoon);
  if (outcome.status === "rejected") throw outcome.reason;
  if (answer.status === "fulfilled") return answer.value;
  const { reason } = answer;
  throw reason instanceof AlmanacError || reason instanceof RequestError
    ? reason
    : lost(agent, outcome.value);
}

function lost(agent: Agent, { status, message, stderr }: ProcessOutcome): AlmanacError {
  if (status === "missing" || status === "unstartable") {
    return new AlmanacError("harness-not-ready", message, { hint: agent.installHint });
  }
  const lastWords = stderr.trim().slice(-1000);
  return new AlmanacError("harness-failed", `${message} before it answered${lastWords && `: ${lastWords}`}`, {
    hint: "Check that the agent is up to date, and that this command makes it speak the Agent Client Protocol.",
  });
}
