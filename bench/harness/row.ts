// What a row and its contenders provide. docs/performance.md shows how to add one.

type Awaitable<Value> = Value | Promise<Value>;

/** One value for each contender in a row. */
export interface Field<Value> {
  visor: Value;
  peers: Record<string, Value>;
  /** The same work with no library at all. */
  floor?: Value;
}

interface RowBase {
  /** The work, in one line. */
  work: string;
  /** The least that the best peer's figure divided by Visor's should be. */
  goal: number;
}

/** `visor`, `peers` and `floor` are paths, relative to the row's file, of modules with a default export. */
interface SampledRow extends RowBase, Field<string> {
  /** Measured samples of each contender; at least 5. @default 7 */
  samples?: number;
  /** Samples that are run first and thrown away. @default 2 */
  warmUps?: number;
}

/** Each contender exports a `BrowserContender`. The figure is milliseconds of CPU an operation. */
export interface BrowserRow extends SampledRow {
  kind: 'browser';
  metric: 'script' | 'total';
  /** Steps in a sample. @default 30 */
  steps?: number;
  /** Steps that make one operation, such as 2 for opening and closing. @default 1 */
  stepsPerOperation?: number;
  /** Frames from the start of one step to the start of the next. @default 1 */
  framesPerStep?: number;
  /** Subtracts what as many frames cost with no steps in them. @default false */
  subtractIdle?: boolean;
}

export interface DrawingScene {
  /** Units, or texts alive at once. */
  count: number;
  /** Units that get a name never seen before, in each frame. @default 0 */
  renames?: number;
}

/**
 * Each contender exports a `DrawingContender`, and their screenshots must be alike. The figure is milliseconds of CPU
 * a frame above those of an empty scene: of the main thread with a GPU, and of all the browser's processes without.
 */
export interface DrawingRow extends SampledRow {
  kind: 'drawing';
  scene: DrawingScene;
  hasGpu: boolean;
  /** Frames in a sample. @default 30 */
  steps?: number;
}

/** Each contender exports a `NodeContender` and has a process to itself. */
export interface NodeRow extends SampledRow {
  kind: 'node';
  /**
   * What is taken of one `run()`: the time that passes, the process's CPU time, the memory that stays in
   * use, or the number that it returns. `heap` gives each sample a new process.
   */
  metric: 'time' | 'cpu' | 'heap' | 'returned';
  /** Times are converted to it; the other metrics only print it. */
  unit: 'ns' | 'µs' | 'ms' | 's' | 'bytes';
  /** Operations in one `run()`. The figure is divided by it. @default 1 */
  operations?: number;
  /** Gives each sample a new process, with no warm-up, as a command has. @default false */
  isCold?: boolean;
}

export interface BundledFile {
  name: string;
  content: string | Uint8Array;
}

export interface FigureTools {
  /** Builds a module for a browser, for production, leaving out the packages in `external`. */
  bundle(path: string, external?: RegExp): Promise<BundledFile[]>;
  /** Builds a module for production, calls its default export in a new Node process and gives the answer. */
  call<Answer>(path: string): Promise<Answer>;
}

export interface Figures extends Field<number> {
  /** Further columns to print, by heading. */
  details?: Record<string, Field<number>>;
}

/** A figure that is the same in every run, so that it needs no sampling. */
export interface FigureRow extends RowBase {
  kind: 'figure';
  unit: string;
  compute(tools: FigureTools): Awaitable<Figures>;
}

export type Row = BrowserRow | DrawingRow | NodeRow | FigureRow;

interface Work {
  /** Runs before each sample and is not measured. */
  prepare?(): Awaitable<void>;
  /** What the work has produced so far, as JSON. It must be equal for all contenders. Not measured. */
  result(): unknown;
}

export interface BrowserWork extends Work {
  /**
   * Called at the start of a frame; `index` counts from 0 through all samples. Do not `await` in it:
   * Chromium leaves what runs in a promise reaction out of its script time.
   */
  step(index: number): void;
}

export interface DrawingWork {
  /** Called at the start of a frame; `frame` counts from 1, and `performance.now()` gains 1/60 s with each. */
  step(frame: number): void;
  /** Runs before each sample and is not measured. */
  start?(): void;
  /** Stops whatever the browser animates by itself, as it should look at `frame`. Not measured. */
  stop?(frame: number): void;
}

export interface NodeWork extends Work {
  /** One sample. Aim for 50 ms or more. */
  run(): Awaitable<number | void>;
}

/** Mounts into the page's `#root`. Not measured. */
export type BrowserContender = (container: HTMLElement) => Awaitable<BrowserWork>;

/** Mounts into the page's `#root`. Not measured. */
export type DrawingContender = (container: HTMLElement, scene: DrawingScene) => Awaitable<DrawingWork>;

/** Sets up. Not measured. `folder` is empty, the contender's own, and removed after the run. */
export type NodeContender = (folder: string) => Awaitable<NodeWork>;
