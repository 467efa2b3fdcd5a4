import * as z from 'zod';
import * as zod_v4_core from 'zod/v4/core';

interface Change {
    /** From the project root, with forward slashes. */
    path: string;
    kind: "added" | "modified" | "deleted";
}
interface Warning {
    code: string;
    message: string;
}
interface Run {
    id: string;
    workflow: string;
    harness: string;
    inputs: string[];
    status: "running" | "done" | "proposed" | "failed" | "cancelled" | "discarded" | "undone";
    changes: Change[];
    warnings: Warning[];
    /** The agent's last words. */
    summary?: string;
    costUsd?: number;
    /** Why the harness failed, where it knows. */
    reason?: "auth" | "rate-limit" | "budget";
    /** The commit that `commit: true` made. */
    commit?: string;
    /** What the workflow has to add, such as the counts of `garden`. */
    details?: Record<string, unknown>;
    startedAt: string;
    finishedAt?: string;
    error?: {
        code: string;
        message: string;
        hint?: string;
        paths?: string[];
    };
}

/** The built-in harnesses. Any other string names a third party's. */
declare const HarnessKind: {
    readonly CLAUDE: "claude";
    readonly VERBATIM: "verbatim";
    readonly CODEX: "codex";
    readonly GEMINI: "gemini";
    readonly OPENCODE: "opencode";
};
type HarnessKind = (typeof HarnessKind)[keyof typeof HarnessKind];
interface HarnessReadiness {
    ready: boolean;
    message: string;
    hint?: string;
}
/** Where a source came from, as an entry for a page's `sources` list. It never names a home folder. */
interface SourceOrigin {
    /** Fit for `[@id]`. The same source gets the same id in every run. */
    id: string;
    /** `file` (with `path`, from the project root) or `manual` (with `title`), among others. */
    type: string;
    [key: string]: string;
}
interface HarnessSource {
    label: string;
    /** A readable UTF-8 file, relative to `cwd`. Pages cite `origin`, never this path. */
    path: string;
    origin?: SourceOrigin;
}
interface HarnessRequest {
    /** The project root, inside the private copy. */
    cwd: string;
    /** Relative to `cwd`; the only place to write. */
    wikiDir: string;
    /** Relative to `cwd`. */
    pagesDir: string;
    workflow: string;
    prompt: string;
    /** On a second attempt, what was wrong with the first. The prompt says it too. */
    repair?: {
        path: string;
        message: string;
    }[];
    sources: HarnessSource[];
    /** The deadline, or the user's cancel. */
    signal: AbortSignal;
    model?: string;
    maxCostUsd?: number;
    onProgress?: (message: string) => void;
    /** Variables to add to the environment of any process that the harness starts. */
    env?: Record<string, string>;
}
interface HarnessResult {
    status: "succeeded" | "failed" | "cancelled";
    /** The agent's last words, or why it failed. */
    output: string;
    /** Of a failure, where known. */
    reason?: "auth" | "rate-limit" | "budget";
    /** What the user can do about a failure. */
    hint?: string;
    /** Relative to `cwd`. Diagnostic: the run's own audit decides what changed. */
    changedFiles?: string[];
    costUsd?: number;
    /** One with the code `needs-review` holds the run for the user. */
    warnings?: Warning[];
}
interface HarnessAdapter {
    readonly contractVersion: 1;
    readonly name: string;
    /** The harness itself stops its agent from writing outside `request.cwd`. */
    readonly confined?: boolean;
    check(): Promise<HarnessReadiness>;
    run(request: HarnessRequest): Promise<HarnessResult>;
}
/** Supplies harnesses on first use, beyond the adapters that were passed in. */
interface HarnessLoader {
    /** The harnesses that it knows by name. Loading one runs no code but the loader's own. */
    readonly builtIn: readonly string[];
    /** `name` is a built-in name, a package name or a path. The caller validates the result. */
    load(name: string, context: {
        cwd: string;
        options: Record<string, unknown>;
    }): Promise<unknown>;
}

declare function assertAdapter(name: string, value: unknown): asserts value is HarnessAdapter;

/** Every `line` counts from 1 at the top of the file, frontmatter included. */
interface Page {
    id: string;
    /** From the project root. */
    path: string;
    title: string;
    /** Empty when the frontmatter has none. */
    summary: string;
    /** As slugs. */
    topics: string[];
    archived: boolean;
    sources: PageSource[];
    files: FileReference[];
    links: PageLink[];
    citations: {
        id: string;
        line: number;
    }[];
    sections: Section[];
    /** Whatever could be read. Numbers stay as the strings that were written: `1.10` is not `1.1`. */
    frontmatter: Record<string, unknown>;
    problems: PageProblem[];
    body: string;
    bodyLine: number;
}
interface PageSource {
    id?: string;
    type: string;
    /** The path, address, revision or number, whichever key held it. */
    target?: string;
    title?: string;
    note?: string;
    line: number;
}
interface FileReference {
    /** From the project root; a folder may end in a slash. It can be absolute or lead outside. */
    path: string;
    /** The frontmatter key, or the kind of link, that names it. */
    via: "files" | "sources" | "wikilink" | "link";
    line: number;
}
/** A link that may mean a page: only `createLinkResolver` can tell. */
interface PageLink {
    kind: "link" | "wikilink";
    /** Decoded, without the anchor. Empty for a link within the page. */
    target: string;
    anchor?: string;
    line: number;
}
/** A heading and what follows it up to the next. Text before the first has level 0 and no heading. */
interface Section {
    heading: string;
    level: number;
    /** As GitHub makes them. */
    anchor: string;
    line: number;
    /** Offsets in `body`: of the heading, of the text below it, and of the section's end. */
    start: number;
    textStart: number;
    end: number;
}
interface PageProblem {
    code: "bad-frontmatter" | "unreadable-page";
    message: string;
    line: number;
}

type PageSummary = Pick<Page, "id" | "title" | "summary" | "path" | "topics">;
/** What checking a page needs, without its text. Any `Page` is one. */
interface PageOutline extends Pick<Page, "id" | "path" | "title" | "topics" | "archived" | "files" | "links" | "citations" | "problems"> {
    sources: Pick<PageSource, "id" | "line">[];
    sections: Pick<Section, "anchor">[];
}
interface SearchHit extends Pick<Page, "id" | "title" | "summary" | "path"> {
    /** Of the section that matches best; empty for text before the first heading. */
    heading: string;
    excerpt: string;
    /** Higher is better. Comparable only within one result. */
    score: number;
}
interface IndexQuery {
    /** Any text at all. When blank, every page that passes the filters is a hit. */
    text: string;
    /** Only pages with one of these topics. */
    topics?: string[];
    /** Only the pages at these paths. */
    paths?: string[];
    includeArchive: boolean;
    limit: number;
    /** Told of each word that no page holds, and of the near one that is sought in its place. */
    onCorrection?: (correction: {
        typed: string;
        used: string;
    }) => void;
}
/** A link or file reference, unresolved, so that adding a page never changes what is stored for another. */
interface IndexedReference {
    /** The path of the page that holds it. */
    from: string;
    kind: PageLink["kind"] | "file";
    target: string;
    /** What it is looked up by. */
    key: string;
}
interface IndexEntry {
    page: Page;
    references: IndexedReference[];
}
/** A wiki as it is on disk at this moment. */
interface WikiFiles {
    /** Where the index may be kept, best first, without extension. An index must work when none is writable. */
    places: string[];
    /** Each page's path, with a stamp that differs whenever its content may. */
    stamps: Map<string, string>;
    /** Loads the page parser, which a read of an unchanged wiki must not pay for. */
    loadReader(): Promise<(path: string) => IndexEntry>;
}
interface IndexView {
    search(query: IndexQuery): SearchHit[];
    /** In order of id. */
    list(): PageSummary[];
    /** In order of path. */
    outlines(): PageOutline[];
    page(path: string): Page | undefined;
    referencesByKey(key: string): IndexedReference[];
    /** References to `path`, to anything below it, or to a folder above it. */
    referencesToPath(path: string): IndexedReference[];
}
interface Index {
    /**
     * Brings the index level with `wiki`, then calls `use` on one consistent state of it. The view ends with
     * the call. If the index proves damaged it is rebuilt, and `use` is called again.
     */
    read<T>(wiki: WikiFiles, use: (view: IndexView) => T, options?: {
        rebuild?: boolean;
    }): Promise<T>;
}

interface Commit {
    id: string;
    parents: string[];
    /** The author's time, in seconds, which a rebase keeps. */
    time: number;
}
/** One file in one commit. `before` and `after` name blobs; a side that is absent had no file. */
interface FileChange {
    commit: string;
    path: string;
    /** Set for a rename. */
    from?: string;
    before?: string;
    after?: string;
}
/** The repository's past. Each call takes a batch, and starts a number of processes that does not grow with it. */
interface History {
    /** HEAD and its ancestors, children before parents. Empty before the first commit. */
    commits(tree: WorkTree): Promise<{
        commits: Commit[];
        shallow: boolean;
    }>;
    /** What these commits changed, in their order, below `dirs` if given. A merge changes nothing. */
    changes(tree: WorkTree, commits: string[], dirs?: string[]): Promise<FileChange[]>;
    /** By blob id, or as `commit:path`. What does not exist is left out. */
    read(tree: WorkTree, names: string[]): Promise<Map<string, Buffer>>;
    /** Where HEAD left `ref`. Rejects with `revision-not-found`. */
    mergeBase(tree: WorkTree, ref: string): Promise<string>;
    /** The tracked and untracked files below `dir`, less the ignored ones. */
    files(tree: WorkTree, dir: string): Promise<string[]>;
}

interface SurveyedCommit {
    hash: string;
    /** The author's day, as YYYY-MM-DD. */
    date: string;
    /** A very long one is cut short. */
    message: string;
    /** A merge has none, and a sweeping commit gives only its first few hundred. */
    files: string[];
}
/** A bounded look at one folder of a work tree. Paths are from that folder. */
interface Survey {
    /** Tracked and untracked files that are on disk, without ignored ones. */
    files: string[];
    /** How many more files there are than `files` has room for. */
    filesLeftOut: number;
    /** The latest commits that touch the folder, newest first. None before the first commit. */
    commits: SurveyedCommit[];
    /** The clone lacks older history. */
    shallow: boolean;
}

/** Absolute paths with links resolved. */
interface WorkTree {
    top: string;
    /** This work tree's own Git directory. */
    gitDir: string;
    /** The Git directory that linked work trees share. */
    commonDir: string;
    /** Set when the work tree is a submodule. */
    superproject?: WorkTree;
}
interface Head {
    /** Absent when HEAD is detached. */
    branch?: string;
    /** Absent before the first commit. */
    commit?: string;
    /** What Git is in the middle of, such as "merge" or "rebase". */
    operation?: string;
}
interface PrivateCopy {
    /** The copy of the work tree's top. */
    readonly dir: string;
    /** Takes the record that `audit` compares with. Call it once the sources are in place. */
    seal(): Promise<void>;
    /**
     * Every file or link that differs from the record, found by walking the copy and never by asking
     * its Git. A change to the copy's Git settings or hooks is listed under `.git/`, and undone.
     */
    audit(): Promise<Change[]>;
    /** Ends the use of the copy, and removes every file that did not come from the work tree. */
    release(): Promise<void>;
}
/** Paths are relative to the work tree's top, with forward slashes, and are never patterns. */
interface Repository {
    history: History;
    /** The work tree that holds `dir`. Every read calls this, so it starts no process. */
    locate(dir: string): Promise<WorkTree | undefined>;
    /** Makes `dir` an empty repository, for trying a harness. */
    init(dir: string): Promise<void>;
    head(tree: WorkTree): Promise<Head>;
    /** The files under `dir` that differ from HEAD, staged or not, untracked and deleted ones included. */
    uncommitted(tree: WorkTree, dir: string): Promise<string[]>;
    /** Those of `paths` that are files in Git's index, or in a submodule's. */
    tracked(tree: WorkTree, paths: string[]): Promise<string[]>;
    /** Those of `paths` that Git ignores. They need not exist; a folder ends in a slash. */
    ignored(tree: WorkTree, paths: string[]): Promise<string[]>;
    /** The index's files under `dirs` that are left out of the work tree, as by a sparse checkout, or in conflict. */
    unavailable(tree: WorkTree, dirs: string[]): Promise<{
        leftOut: string[];
        unmerged: string[];
    }>;
    /** Merges three ways. A conflict is marked "yours" and "the agent's"; binary content gives `ours`. */
    merge(versions: {
        base: Buffer;
        ours: Buffer;
        theirs: Buffer;
    }): Promise<{
        bytes: Buffer;
        conflicted: boolean;
    }>;
    /**
     * Commits the work tree's state of exactly `paths`, as the user and with their hooks. A path is
     * skipped if it has staged content of its own, or if Git is told to pass it over. `commit` is absent
     * when there was nothing to commit. A refusal is `commit-failed`, and leaves the index as it was.
     */
    commit(tree: WorkTree, options: {
        paths: string[];
        message: string;
        signal?: AbortSignal;
    }): Promise<{
        commit?: string;
        skipped: string[];
    }>;
    /** The files below `dir`, and the latest commits that touch it. */
    survey(tree: WorkTree, dir: string, signal?: AbortSignal): Promise<Survey>;
    /** Notes the state of the work tree. The function returned lists the files changed since. */
    watch(tree: WorkTree): Promise<() => Promise<string[]>>;
    /** Copies the work tree's tracked and untracked files below `cacheDir`. The caller holds the lock. */
    copy(tree: WorkTree, options: {
        cacheDir: string;
        signal?: AbortSignal;
    }): Promise<PrivateCopy>;
}

interface SourceText {
    /** What a person would call it. It never names a home folder. */
    label: string;
    text: string;
    /**
     * The entry for a page's `sources`, which a teammate can follow: `{ type: "web", url }`, `{ type: "commit",
     * commit }`. Equal origins are one source, so that it is known again when it is unchanged or revised.
     */
    origin: {
        type: string;
        [key: string]: string;
    };
}
interface SourceContext {
    cwd: string;
    /** The project root, and the wiki's folder below it. */
    root: string;
    wikiDir: string;
    tree: WorkTree;
    /** The most that one `SourceText` may hold. Split what is larger at natural boundaries, or reject it. */
    maxBytes: number;
    signal?: AbortSignal;
    /** For what was left out. */
    warn(warning: Warning): void;
}
/** A stretch of a conversation, from one position in its file to another. */
interface ConversationPart extends SourceText {
    /** Where the next read starts. */
    end: number;
    /** It stopped for its size, and more follows. */
    more: boolean;
    /** The characters that people and the agent said, for telling a trivial part. */
    said: number;
    /** How many files the agent edited. */
    edits: number;
}
/** Coding agents' conversations on this machine. Positions are byte offsets in files that only grow. */
interface ConversationStore {
    /** Every conversation of any project, without opening one. */
    list(): Promise<{
        path: string;
        size: number;
        modifiedMs: number;
    }[]>;
    /** Where it was held, from its first lines. Undefined if it does not say, or not yet. */
    describe(path: string): Promise<{
        id: string;
        agent: string;
        cwd: string;
    } | undefined>;
    /**
     * What was said from `from` on, up to about `maxBytes` of text, less whatever was said in a folder that
     * `belongs` rejects or before `sinceMs`. Paths in the text are made relative to the folder of the conversation.
     */
    read(path: string, options: {
        from: number;
        maxBytes: number;
        belongs(cwd: string): boolean;
        sinceMs?: number;
        signal?: AbortSignal;
    }): Promise<ConversationPart>;
}
/** Turns what the user names into text. Core redacts all of it. Failures reject with an `AlmanacError`. */
interface SourceReader {
    readonly name: string;
    /** For an address such as `git:diff`. Undefined when `input` is not one of this reader's. */
    read?(input: string, context: SourceContext): Promise<SourceText[] | undefined>;
    /** For files: the endings that it takes, in lower case with the dot, and the text of one. */
    readonly documents?: {
        extensions: readonly string[];
        extract(file: {
            label: string;
            extension: string;
            bytes: Uint8Array;
        }): Promise<string>;
    };
    readonly conversations?: ConversationStore;
}

interface Ports {
    repository: Repository;
    index: Index;
    /** The first is the default. */
    harnessAdapters: HarnessAdapter[];
    harnessLoader?: HarnessLoader;
    /** Asked in order. Text files, folders, globs and stdin need none. */
    sources?: SourceReader[];
    /** Told of what concerns no one result, such as the recovery of an interrupted run. */
    onWarning?: (warning: Warning) => void;
}

interface Setting {
    key: string;
    /** Null when it is not set and has no default. */
    value: unknown;
    source: "default" | "user" | "project" | "variable";
    /** The file or the variable. */
    origin?: string;
}
interface ConfigRequest {
    cwd: string;
    /** The user's own config, and not the project's. */
    global?: boolean;
}

interface SetConfigRequest extends ConfigRequest {
    key: string;
    /** Text is read as JSON where that fits the setting. Undefined removes the key. */
    value: unknown;
}

interface ContextSection {
    /** The page's id. */
    id: string;
    /** Empty for the text before a page's first heading. */
    heading: string;
    text: string;
    /** The code has changed in a way that bears on the page. */
    stale: boolean;
    /** The gravest reason, if it is stale. */
    staleReason?: string;
    /** What the team says is true, which outranks the text. Given with a page's first section. */
    corrections: string[];
}
interface Context {
    sections: ContextSection[];
    /** Why there are none. */
    note?: string;
}
/** As an agent is given it. This is what the budget counts. */
declare const contextText: ({ sections }: Context) => string;

interface ContextRequest {
    cwd: string;
    query?: string;
    /** Files or folders about to be touched. With neither these nor `query`, the uncommitted changes. */
    files?: string[];
    /** In estimated tokens. */
    budget?: number;
}

interface RetractRequest {
    cwd: string;
    page: string;
    /** Some of the correction's words. Not needed where the page has only one. */
    text?: string;
}

interface HarnessStatus extends HarnessReadiness {
    name: string;
}

/** What every workflow takes. What is left out comes from the variables and the config files. */
interface RunOptions {
    cwd: string;
    /** A built-in name, the name of a wired adapter, a package name or a path. */
    harness?: string;
    model?: string;
    /** What the user wants from this run, in their own words. */
    guidance?: string;
    timeoutSeconds?: number;
    maxCostUsd?: number;
    /** Run although the wiki has uncommitted edits of the user's. */
    allowDirty?: boolean;
    /** Allow nothing uncommitted in the wiki, and no change outside it by anyone. */
    strict?: boolean;
    /** Keep the pages as a proposal. The agent runs, and is paid for, all the same. */
    dryRun?: boolean;
    /** Commit what codealmanac wrote, and nothing else. */
    commit?: boolean;
    /** Queue behind another run, and not fail as `locked`. */
    wait?: boolean;
    /** Fingerprints of what looks like a secret and is none. */
    allowSecrets?: string[];
    signal?: AbortSignal;
    onProgress?: (message: string) => void;
}

type TrialRequest = Pick<RunOptions, "cwd" | "harness" | "model" | "timeoutSeconds" | "maxCostUsd" | "signal" | "onProgress">;

interface Finding {
    code: "broken-link" | "dead-file" | "ignored-file" | "bad-frontmatter" | "undefined-citation" | "unreadable-page" | "duplicate-id" | "topic-cycle" | "orphan";
    severity: "error" | "warning";
    /** The page's id, or `topics.yaml`. */
    page: string;
    /** From the project root. */
    path: string;
    target?: string;
    line?: number;
    message: string;
}

interface HealthReport {
    pages: number;
    /** By file, then by line. */
    findings: (Finding & {
        line: number;
    })[];
}

interface RunRequest {
    cwd: string;
    /** A run's id, or the start of one. The latest run, unless given. */
    id?: string;
}

interface ApplyRunRequest extends RunRequest {
    /** Apply a run that failed, was cancelled or was undone. The check still has to pass. */
    force?: boolean;
    /** Write conflicts into the pages between markers. */
    markers?: boolean;
    /** Files to leave out, from `cwd` or from the project root. */
    skip?: string[];
    commit?: boolean;
}

/** What waits for the user in this work tree. */
interface Status {
    running: Run[];
    proposals: Run[];
    /** Until they are discarded, applied or pruned. A cancelled run counts if it wrote pages. */
    failed: Run[];
    /** `ours`: the file is as codealmanac left it. */
    uncommitted: {
        path: string;
        ours: boolean;
    }[];
    /** As the harnesses reported it, failed runs and other work trees included. Today is the local day. */
    spending: {
        todayUsd: number;
        last30DaysUsd: number;
        totalUsd: number;
    };
}

interface Topic {
    slug: string;
    /** The slug, unless topics.yaml gives one. */
    title: string;
    description: string;
    parents: string[];
    /** How many pages name it, not counting those of its subtopics. */
    pages: number;
}
interface ShownTopic extends Topic {
    children: string[];
    /** The pages that name it. */
    tagged: PageSummary[];
}
/** What a command did. `changes` is empty when all was as asked already. */
interface Organised {
    changes: Change[];
    warnings: Warning[];
}
type TopicRequest = {
    cwd: string;
    topic: string;
};
type CreateRequest = TopicRequest & {
    title?: string;
    description?: string;
    parents?: string[];
};
type DescribeRequest = TopicRequest & {
    description: string;
    title?: string;
};
type ParentRequest = TopicRequest & {
    parent: string;
};
type RenameRequest = TopicRequest & {
    to: string;
};
type TagRequest = {
    cwd: string;
    page: string;
    topics: string[];
};
type ArchiveRequest = {
    cwd: string;
    page: string;
    supersededBy?: string;
    undo?: boolean;
};
type MoveRequest = {
    cwd: string;
    page: string;
    to: string;
};
/** A topic is named by anything that gives its slug. A change is made whole or not at all. */
interface TopicCommands {
    /** By slug, with those that only pages or other topics name. */
    list(request: {
        cwd: string;
    }): Promise<Topic[]>;
    show(request: TopicRequest): Promise<ShownTopic>;
    create(request: CreateRequest): Promise<Organised>;
    describe(request: DescribeRequest): Promise<Organised>;
    link(request: ParentRequest): Promise<Organised>;
    unlink(request: ParentRequest): Promise<Organised>;
    rename(request: RenameRequest): Promise<Organised>;
    delete(request: TopicRequest): Promise<Organised>;
}
/** A page is named as `show` takes it. */
interface PageCommands {
    tag(request: TagRequest): Promise<Organised>;
    untag(request: TagRequest): Promise<Organised>;
    archive(request: ArchiveRequest): Promise<Organised>;
    /** `to` is the new id or path. Links are rewritten to match. */
    move(request: MoveRequest): Promise<Organised>;
}

interface DoctorRequest {
    cwd: string;
    harness?: string;
}
interface Verdict {
    status: "ok" | "warning" | "error";
    message: string;
    hint?: string;
}
interface DoctorReport {
    /** False when any check is an error. */
    ok: boolean;
    checks: (Verdict & {
        name: string;
    })[];
}

interface InitRequest {
    cwd: string;
    /** Create the wiki in `cwd`, and not at the top of the work tree. */
    here?: boolean;
}
interface InitResult {
    root: string;
    wikiDir: string;
    /** Empty when there was a wiki already. */
    created: string[];
}

interface ErrorDetails {
    /** What the user can do about it. */
    hint?: string;
    paths?: string[];
    /** The run that ended with this error, if one had started. */
    run?: Run;
    cause?: unknown;
}
/** Every failure that the libraries foresee. `code` is stable; the wording is not. */
declare class AlmanacError extends Error {
    readonly name = "AlmanacError";
    readonly code: string;
    readonly hint?: string;
    readonly paths?: string[];
    readonly run?: Run;
    constructor(code: string, message: string, { hint, paths, run, cause }?: ErrorDetails);
    /** The CLI package bundles its own copy of this class, and `instanceof` must hold across copies. */
    static [Symbol.hasInstance](value: unknown): boolean;
}

interface Choices {
    remove?: boolean;
    contextHook?: boolean;
    syncHook?: boolean;
}

interface SetupRequest extends Choices {
    cwd: string;
    dryRun?: boolean;
}
interface SetupResult {
    root: string;
    applied: boolean;
    changes: {
        path: string;
        action: "create" | "edit" | "delete";
        what: string;
    }[];
    /** Files in which `remove` leaves our addition, because the user has changed it. */
    kept: string[];
}

interface StaleReason {
    kind: "file-gone" | "identifier-gone" | "code-changed";
    /** The file that is gone or has changed, from the project root, or the identifier that is gone. */
    target: string;
    /** In the page. */
    line: number;
    message: string;
    /** Absent for an uncommitted change. */
    commit?: string;
    renamedTo?: string;
    /** The file that held the identifier, or that has changed. */
    file?: string;
    /** The names on the page that the change touches. */
    identifiers?: string[];
    /** The lines that matter, when asked for. */
    diff?: string;
}
interface StalePage {
    id: string;
    /** From the project root. */
    path: string;
    /** The same file, from the top of the work tree. */
    repositoryPath: string;
    level: "broken" | "suspect";
    reasons: StaleReason[];
}

interface StaleRequest {
    cwd: string;
    /** Keep to what has changed since HEAD left this revision. */
    base?: string;
    /** Reject in a shallow clone, where the answer would be blind. */
    check?: boolean;
    /** Only the pages at these paths, from the project root. */
    pages?: string[];
    withDiffs?: boolean;
}

interface SyncRequest extends Omit<RunOptions, "allowDirty" | "strict"> {
    /** List what is pending. No agent is called, and only exclusions are remembered. */
    dryRun?: boolean;
    /** For all runs of this sync together. */
    maxCostUsd?: number;
    maxRuns?: number;
    /** A date such as `2026-03-01`, or an age such as `3d`. It is remembered. */
    since?: string;
    /** A conversation that changed more recently than this waits. */
    quietMinutes?: number;
    /** Paths or ids of conversations that are never sent. They are remembered. */
    exclude?: string[];
    /** Try again what was set aside. */
    retry?: boolean;
    /** Consent to the first sync. */
    yes?: boolean;
    /** Asked before the first sync, in the absence of `yes`. */
    confirm?: (pending: PendingConversation[]) => boolean | Promise<boolean>;
}
interface PendingConversation {
    path: string;
    id: string;
    agent: string;
    /** The size of the text that is still to be sent. */
    bytes: number;
    modifiedAt: string;
    /** `active` changed too recently; `set-aside` failed too often. */
    state: "ready" | "active" | "set-aside";
}
interface SyncResult {
    /** Failed and held runs too. */
    runs: Run[];
    pending: PendingConversation[];
    warnings: Warning[];
    /** The limit that ended the sync while there was more to send. */
    stopped?: Warning;
    /** What ended the sync after its first run had started. */
    error?: Run["error"];
}

type Destination = {
    kind: "page";
    id: string;
} | {
    kind: "file";
    path: string;
} | {
    kind: "broken";
};
/** A whole wiki at one moment, for a program that shows it. */
interface Atlas {
    /** Absolute. */
    root: string;
    /** From the project root. */
    wikiDir: string;
    /** In order of id. */
    pages: (PageSummary & {
        archived: boolean;
    })[];
    /** False if a page, or topics.yaml, may have changed since. */
    isCurrent(): boolean;
    /** By the id of the page that holds them: the other pages, and the files, that it refers to. */
    references(): Map<string, {
        pages: string[];
        files: string[];
    }>;
    /** Where a link leads, as written in the page at `from`. Undefined for the web and for other wikis. */
    resolve(from: string, link: {
        kind: "link" | "wikilink";
        target: string;
    }): Destination | undefined;
    readPages(paths: string[]): Page[];
    /** A reader for each of `paths` that a page cites, Git tracks and no link leads to, up to 2 MB. */
    openFiles(paths: string[]): Promise<Map<string, () => Buffer>>;
}

interface ShownPage extends PageSummary {
    /** From the project root. */
    files: string[];
    sources: Omit<PageSource, "line">[];
    /** Ids of the pages that it links to. */
    links: string[];
    /** Ids of the pages that link to it. */
    backlinks: string[];
    archived: boolean;
    supersededBy?: string;
    /** The first paragraph of `body`. */
    lead: string;
    /** The whole body, or the section asked for with its subsections. */
    body: string;
}

interface SearchRequest {
    cwd: string;
    /** Any text, from a word to a whole document. Without it, the pages that pass the filters, by id. */
    query?: string;
    /** Its subtopics count too. Rejects with `topic-not-found` if the wiki has no such topic. */
    topic?: string;
    /** A file or folder that the pages refer to. */
    mentions?: string;
    /** Ten unless set. */
    limit?: number;
    includeArchive?: boolean;
    /** Told of each word that no page holds, and of the near one that is sought in its place. */
    onCorrection?: IndexQuery["onCorrection"];
}
/** Every call sees the files as they are now, and rejects with `wiki-not-found` where there is no wiki. */
interface WikiReader {
    search(request: SearchRequest): Promise<SearchHit[]>;
    /** `page` is an id, a path or a unique last part, with an optional `#heading`. */
    show(request: {
        cwd: string;
        page: string;
    }): Promise<ShownPage>;
    list(request: {
        cwd: string;
    }): Promise<PageSummary[]>;
    /** Builds the index anew. */
    reindex(request: {
        cwd: string;
    }): Promise<{
        pages: number;
    }>;
    /** Indexes what has changed now, so that the next read need not. */
    refresh(request: {
        cwd: string;
    }): Promise<{
        pages: number;
    }>;
}

interface RunCorrectRequest extends RunOptions {
    /** An id, a path or a unique last part. */
    page: string;
    /** What is true. */
    text: string;
}

interface RunBuildRequest extends RunOptions {
    /** The most pages to add. */
    maxPages?: number;
    /** Drop an interrupted build, and plan again. */
    restart?: boolean;
}

interface RunGardenRequest extends RunOptions {
    /** Work on these pages alone, stale or not. Each is an id, a path or a unique last part. */
    pages?: string[];
    /** The most pages to hand to the agent, when none is named. */
    limit?: number;
    /** Apply only what needs no model. */
    mechanical?: boolean;
}

type Stdin = string | AsyncIterable<string | Uint8Array>;

interface RunIngestRequest extends RunOptions {
    /** Files and folders, from `cwd`. `-` stands for `stdin`. */
    inputs: string[];
    stdin?: Stdin;
    /** Ingest a source although the wiki has it as it is. */
    force?: boolean;
}

interface App {
    harnesses: {
        /** The readiness of each wired harness, the default first. */
        check(request?: {
            cwd?: string;
        }): Promise<HarnessStatus[]>;
        /** A real run on a scratch repository, which may spend money. */
        test(request: TrialRequest): Promise<Run>;
    };
    /** A run that fails or is held rejects, with the run on the error. */
    workflows: {
        build: {
            run(request: RunBuildRequest): Promise<Run>;
        };
        ingest: {
            run(request: RunIngestRequest): Promise<Run>;
        };
        garden: {
            run(request: RunGardenRequest): Promise<Run>;
        };
        correct: {
            run(request: RunCorrectRequest): Promise<Run>;
        };
        /** Unlike the others, it resolves with the runs that failed or are held. */
        sync: {
            run(request: SyncRequest): Promise<SyncResult>;
        };
    };
    wiki: Omit<WikiReader, "refresh"> & PageCommands & {
        init(request: InitRequest): Promise<InitResult>;
        retract(request: RetractRequest): Promise<Organised>;
        stale(request: Pick<StaleRequest, "cwd" | "base" | "check" | "pages">): Promise<StalePage[]>;
        context(request: ContextRequest): Promise<Context>;
        health(request: {
            cwd: string;
        }): Promise<HealthReport>;
        atlas(request: {
            cwd: string;
        }): Promise<Atlas>;
    };
    topics: TopicCommands;
    runs: {
        /** Newest first. */
        list(request: {
            cwd: string;
        }): Promise<Run[]>;
        show(request: RunRequest): Promise<Run>;
        logs(request: RunRequest): Promise<Run & {
            log: string;
        }>;
        diff(request: RunRequest): Promise<Run & {
            diff: string;
        }>;
        apply(request: ApplyRunRequest): Promise<Run>;
        discard(request: RunRequest): Promise<Run>;
        undo(request: RunRequest): Promise<Run>;
        cancel(request: RunRequest): Promise<Run>;
    };
    status(request: {
        cwd: string;
    }): Promise<Status>;
    config: {
        list(request: ConfigRequest): Promise<Setting[]>;
        get(request: ConfigRequest & {
            key: string;
        }): Promise<Setting>;
        set(request: SetConfigRequest): Promise<{
            key: string;
            value: unknown;
            file: string;
        }>;
        /** The JSON Schema of config.json. */
        schema(): Promise<object>;
    };
    setup(request: SetupRequest): Promise<SetupResult>;
    doctor(request: DoctorRequest): Promise<DoctorReport>;
}
declare function createCore(ports: Ports): App;

/** What a harness and its answers are checked against. Loaded on demand, so that a search never pays for zod. */
declare function loadHarnessContract(): Promise<{
    assertAdapter: typeof assertAdapter;
    readinessSchema: z.ZodType<HarnessReadiness, unknown, zod_v4_core.$ZodTypeInternals<HarnessReadiness, unknown>>;
    resultSchema: z.ZodType<HarnessResult, unknown, zod_v4_core.$ZodTypeInternals<HarnessResult, unknown>>;
}>;

export { AlmanacError, type App, type Atlas, type Change, type ConversationPart, type ConversationStore, type FileChange, type HarnessAdapter, HarnessKind, type HarnessLoader, type HarnessReadiness, type HarnessRequest, type HarnessResult, type HarnessSource, type Head, type History, type Index, type IndexEntry, type IndexQuery, type IndexView, type IndexedReference, type Organised, type Page, type PageOutline, type PageSummary, type PrivateCopy, type Repository, type Run, type RunBuildRequest, type RunIngestRequest, type RunOptions, type SearchHit, type SearchRequest, type Setting, type ShownPage, type ShownTopic, type SourceContext, type SourceOrigin, type SourceReader, type SourceText, type StalePage, type Survey, type Topic, type Warning, type WikiFiles, type WorkTree, contextText, createCore, loadHarnessContract };
