import type { CDPSession, Page } from 'playwright';

/** The file that holds Visor and React. All that they call counts as theirs: the game's getters, and the DOM. */
export const HUD_CHUNK = 'visor';

export interface Recording {
  page: Page;
  session: CDPSession;
  /** Resolves to the number of frames that it took. */
  play(): Promise<number>;
}

interface CallFrame {
  url: string;
  functionName: string;
}

interface TraceEvent {
  name: string;
  ts: number;
  dur?: number;
  args?: { data?: { url?: string; stackTrace?: CallFrame[] }; beginData?: { stackTrace?: CallFrame[] } };
}

const isHud = ({ url }: CallFrame): boolean => url.includes(`/${HUD_CHUNK}-`);
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Milliseconds a frame. */
export async function profileScript({ session, play }: Recording): Promise<number> {
  await session.send('Profiler.enable');
  await session.send('Profiler.setSamplingInterval', { interval: 500 });
  await session.send('Profiler.start');
  const frames = await play();
  const { nodes, samples = [], timeDeltas = [] } = (await session.send('Profiler.stop')).profile;

  const inHud = new Set<number>();
  // Parents are listed before their children.
  for (const { id, callFrame, children = [] } of nodes) {
    if (inHud.has(id) || isHud(callFrame)) for (const each of [id, ...children]) inHud.add(each);
  }
  return sum(timeDeltas.filter((_, at) => inHud.has(samples[at]!))) / 1000 / frames;
}

/** Bytes a frame in Visor and React themselves, whether or not they were collected since. */
export async function countAllocation({ session, play }: Recording): Promise<number> {
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const frames = await play();
  const { head } = (await session.send('HeapProfiler.stopSampling')).profile;

  /** A built-in function has no address, and belongs to its caller. */
  function bytesUnder({ callFrame, selfSize, children }: typeof head, isCallerHud: boolean): number {
    const isOurs = callFrame.url ? isHud(callFrame) : isCallerHud;
    return (isOurs ? selfSize : 0) + sum(children.map((child) => bytesUnder(child, isOurs)));
  }
  return bytesUnder(head, false) / frames;
}

const RENDERING = ['UpdateLayoutTree', 'Layout', 'PrePaint', 'Paint', 'Layerize'];

export async function traceFrames({ page, play }: Recording): Promise<{
  /** Milliseconds a frame that the browser spends on the page's elements, the canvas among them. */
  rendering: number;
  /** How often a task of the HUD's frame loop made the browser work out styles or layout early. */
  forcedLayouts: number;
  /** The frames that the HUD asked for, as a share of all. */
  callbacks: number;
}> {
  const browser = page.context().browser()!;
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline.stack'];
  await browser.startTracing(page, { categories });
  const frames = await play();
  const { traceEvents: events }: { traceEvents: TraceEvent[] } = JSON.parse(
    String(await browser.stopTracing()),
  );

  const stackOf = ({ args }: TraceEvent): CallFrame[] => (args?.beginData ?? args?.data)?.stackTrace ?? [];
  const isInFrameLoop = (event: TraceEvent): boolean =>
    /\b(call|runDue)\S* run\b/.test(
      stackOf(event)
        .filter(isHud)
        .map(({ functionName }) => functionName)
        .join(' '),
    );
  const named = (name: string): TraceEvent[] => events.filter((event) => event.name === name);

  let rendering = 0;
  let countedUntil = 0;
  // These events nest.
  for (const { ts, dur = 0 } of RENDERING.flatMap(named).sort((a, b) => a.ts - b.ts)) {
    rendering += Math.max(0, ts + dur - Math.max(ts, countedUntil));
    countedUntil = Math.max(countedUntil, ts + dur);
  }
  return {
    rendering: rendering / 1000 / frames,
    forcedLayouts: ['Layout', 'UpdateLayoutTree'].flatMap(named).filter(isInFrameLoop).length,
    callbacks:
      named('RequestAnimationFrame').filter((event) => stackOf(event).slice(0, 1).some(isHud)).length /
      frames,
  };
}
