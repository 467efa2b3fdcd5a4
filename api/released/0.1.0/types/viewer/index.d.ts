import { App } from '@codealmanac/core';

interface ExportResult {
    /** Absolute. */
    dir: string;
    pages: number;
    /** How many cited files were copied into it. */
    files: number;
}
/** Writes the wiki as a static site. `dir` is from `cwd`, and must be new, empty or an earlier export. */
declare function exportSite(app: App, request: {
    cwd: string;
    dir: string;
}): Promise<ExportResult>;

interface RunningViewer {
    url: string;
    close(): Promise<void>;
}
/** Serves the wiki on loopback. Port 0 is any free one, which is also the fallback when none is given. */
declare function serve(app: App, { cwd, port }: {
    cwd: string;
    port?: number;
}): Promise<RunningViewer>;

export { type ExportResult, type RunningViewer, exportSite, serve };
