import { type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import * as visor from 'visor-hud';
import {
  createLocalization,
  LocalizationProvider,
  RichText,
  Text,
  Typewriter,
  useLocalization,
} from 'visor-hud/i18n';
import { Effect, presets } from 'visor-hud/motion';
import 'visor-hud/styles.css';
import type { BrowserWork } from '../harness/row.ts';
import { measureCases, times, type Case } from './case.ts';
import { inHud } from './in-hud.tsx';
import { LARGE_VIEWS } from './large-views.tsx';
import { WORLD } from './world.tsx';

/** Adds `size` of something, runs a frame, and undoes each. */
function adding(usualSize: number, add: (index: number, hud: visor.Hud) => () => void): Case {
  return inHud(usualSize, ({ size, hud, atFullest }) => {
    const undos = times(size, (index) => add(index, hud));
    hud.step();
    atFullest();
    for (const undo of undos) undo();
  });
}

const packOf = (size: number): Record<string, string> =>
  Object.fromEntries(times(size, (key) => [`text.${key}`, `Hi {{name}} ${key}`]));
const l10n = createLocalization({ defaultLanguage: 'en', builtIn: { en: packOf(100) } });

/** Mounts `size` of something, runs a frame, and unmounts them. */
function mounting(usualSize: number, Item: (props: { index: number }) => ReactNode): Case {
  return inHud(usualSize, ({ size, draw, atFullest }) => {
    const items = times(size, (index) => (
      <div key={index}>
        <Item index={index} />
      </div>
    ));
    draw(<LocalizationProvider localization={l10n}>{items}</LocalizationProvider>);
    atFullest();
    draw(null);
  });
}

const Note = visor.defineWindow({ id: 'note', component: () => <button>Note</button> });
const gold = visor.createLiveValue(1);
const slots = visor.createSlotGroup<number>();
const inAnHour = Date.now() + 3_600_000;

const CALLS: Record<string, Case> = {
  'open windows at once, and close them all': inHud(100, ({ size, hud: { windows }, atFullest }) => {
    flushSync(() => void times(size, (key) => windows.open(Note, {}, { key })));
    atFullest();
    flushSync(windows.closeAll);
  }),
  'queue popups, and show each': inHud(1000, async ({ size, hud: { windows }, atFullest }) => {
    const stop = windows.subscribe(() => queueMicrotask(() => queueMicrotask(windows.back)));
    const results = times(size, (key) => windows.enqueue(Note, {}, { key, priority: key % 5 }));
    atFullest();
    await Promise.all(results);
    stop();
  }),
  'post toasts, and dismiss each': adding(100, (index, { toasts }) => toasts.show(`${index}`)),
  'set and remove red dots, flat': adding(10_000, (index, { redDots }) => {
    redDots.set(`flat/${index}`, 1);
    return () => redDots.remove(`flat/${index}`);
  }),
  'set and remove red dots, 16 deep': adding(5000, (index, { redDots }) => {
    const path = index.toString(2).padStart(16, '0').split('').join('/');
    redDots.set(path, 1);
    return () => redDots.remove(path);
  }),
  'add, run and remove rules': adding(1000, (index, { redDots }) =>
    visor.getRedDotRules(redDots).add(`ruled/${index}`, { on: ['loot'], check: () => 1 }),
  ),
  'mark dots as seen': inHud(1000, ({ size, hud, atFullest }) => {
    localStorage.clear();
    const marks = visor.createSeenMarks(hud);
    times(size, (index) => hud.redDots.set(`mail/${index}`, 1));
    times(size, (index) => marks.dismiss(`mail/${index}`));
    atFullest();
    marks.dispose();
  }),
  'schedule and cancel on the clock': adding(1000, (index, { clock }) =>
    clock.at(inAnHour + ((index * 7919) % 10_007), () => {}),
  ),
  'load a pack, and translate all of it': inHud(5000, async ({ size, atFullest }) => {
    const loaded = createLocalization({ defaultLanguage: 'en', load: () => Promise.resolve(packOf(size)) });
    await loaded.loadPacks();
    times(size, (key) => loaded.t(`text.${key}`, { name: 'Ada' }));
    atFullest();
    loaded.dispose();
  }),
  'load a table, and look up each row': inHud(10_000, async ({ size, atFullest }) => {
    const rows = (): object[] => times(size, (id) => ({ id, name: `Item ${id}` }));
    const tables = visor.createTables({
      schema: { tables: { item: { mode: 'map', indexes: [['id']], bean: 'Item', needs: [] } }, beans: {} },
      source: { read: () => Promise.resolve(JSON.stringify(rows(), undefined, 2)) },
      frameBudget: Infinity,
    });
    const items = await tables.load('item');
    times(size, (id) => items.require(id));
    atFullest();
    tables.dispose();
  }),
  'load and release assets': inHud(1000, async ({ size, atFullest }) => {
    const assets = visor.createAssets({
      catalog: (key) => `${key}.png`,
      loaders: { image: { load: () => Promise.resolve({}) } },
    });
    const handles = times(size, (key) => assets.acquire(`${key}`));
    await Promise.all(handles.map(({ ready }) => ready));
    atFullest();
    handles.forEach((handle) => handle.release());
  }),
};

const VIEWS: Record<string, Case> = {
  '<RedDot>': mounting(500, ({ index }) => <visor.RedDot path={`menu/${index}`} variant="count" />),
  useRedDot: mounting(500, function Count({ index }) {
    return visor.useRedDot(`menu/${index}`);
  }),
  '<Countdown>': mounting(200, ({ index }) => <visor.Countdown until={inAnHour + index * 1700} />),
  useIsSameDay: mounting(200, function Today({ index }) {
    return String(visor.useIsSameDay(inAnHour - index * 1e7));
  }),
  '<Text>': mounting(1000, ({ index }) => <Text id={`text.${index % 100}`} values={{ name: 'Ada' }} />),
  useLocalization: mounting(1000, function Greeting({ index }) {
    return useLocalization().t(`text.${index % 100}`, { name: 'Ada' });
  }),
  '<RichText>': mounting(200, ({ index }) => (
    <RichText>{`[b]Ada[/b] found [color=#fc0]${index} gold[/color]`}</RichText>
  )),
  '<Typewriter> words': inHud(200, ({ size, draw, atFullest }) => {
    draw(<Typewriter>{'[b]Once[/b] upon '.repeat(size / 2)}</Typewriter>);
    atFullest();
  }),
  '<LiveText>': mounting(500, () => <visor.LiveText value={gold} />),
  '<RollingNumber>': mounting(200, () => <visor.RollingNumber value={gold} />),
  '<WorldAnchor>': mounting(200, ({ index }) => (
    <visor.WorldAnchor point={() => ({ x: index % 500, y: 50 })}>Hero</visor.WorldAnchor>
  )),
  '<Effect>': mounting(100, () => <Effect effect={presets.pop}>Up</Effect>),
  '<ItemSlot> with a <Tooltip>': mounting(200, ({ index }) => (
    <visor.Tooltip content="Tip">
      <visor.ItemSlot label="Ore" group={slots} item={index} count={index * 999} />
    </visor.Tooltip>
  )),
  '<VirtualList> items': inHud(10_000, ({ size, draw, atFullest }) => {
    draw(
      <visor.VirtualList items={times(size, String)} itemHeight={30}>
        {(item) => item}
      </visor.VirtualList>,
    );
    atFullest();
  }),
};

function heapSize(): number {
  gc!();
  return (performance as Performance & { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;
}

export default function mount(): BrowserWork {
  return {
    step() {},
    result: () =>
      measureCases({ ...CALLS, ...VIEWS, ...LARGE_VIEWS, ...WORLD }, { newFolder: () => '', heapSize }),
  };
}
