/** What we know of one agent beyond the protocol. */
export interface Preset {
  installHint: string;
  loginHint: string;
  /** `prepare` passes the model on. Otherwise it is chosen through the protocol. */
  takesModel?: boolean;
  /** `folder` is private, outside the copy, and removed afterwards. `env` is what the agent would inherit. */
  prepare(launch: {
    folder: string;
    env: Record<string, string | undefined>;
    model?: string;
  }): Promise<{ args: string[]; env?: Record<string, string> }>;
  /** Files that the agent is about to make for itself, which the audit would take for stray edits. */
  litter?(cwd: string): string[];
  /** Reads a thought that announces a retry of the model call. */
  retryIn?(thought: string): { attempt: number; cause: string } | undefined;
}
