import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { createAssets, createHud, createLiveValue, defineWindow, getRedDotRules, type Hud } from 'visor-hud';
import { Button, Countdown, LiveText, RedDot, Tooltip, UIStack, VirtualList, WorldAnchor } from 'visor-hud';
import { createLocalization, LocalizationProvider, Text } from 'visor-hud/i18n';
import { Effect, presets } from 'visor-hud/motion';
import 'visor-hud/styles.css';
import type { BrowserWork } from '../harness/row.ts';
import { timeCases, times, type Case } from './case.ts';

const Note = defineWindow({ id: 'note', component: () => <button>Note</button> });
const packOf = (size: number): Record<string, string> =>
  Object.fromEntries(times(size, (key) => [`text.${key}`, `Hi {{name}} ${key}`]));

let last: { hud: Hud; root: Root } | undefined;

/** Each case gets a new mounted HUD, and `draw` to fill it and run a frame. */
function inHud(size: number, work: (size: number, hud: Hud, draw: (ui: ReactNode) => void) => unknown): Case {
  return {
    size,
    prepare(count) {
      last?.root.unmount();
      last?.hud.dispose();
      const { hud, root } = (last = {
        hud: createHud({ redDots: { ruleBudget: Infinity } }),
        root: createRoot(document.getElementById('root')!),
      });
      const draw = (ui: ReactNode): void => {
        flushSync(() => root.render(<UIStack hud={hud}>{ui}</UIStack>));
        hud.step();
      };
      draw(null);
      return () => work(count, hud, draw);
    },
  };
}

/** Mounts `size` of something, runs a frame, and unmounts them. */
function mounting(size: number, item: (index: number, hud: Hud) => ReactNode): Case {
  return inHud(size, (count, hud, draw) =>
    [times(count, (index) => <div key={index}>{item(index, hud)}</div>), null].forEach(draw),
  );
}

const gold = createLiveValue(1);
const l10n = createLocalization({ defaultLanguage: 'en', builtIn: { en: packOf(100) } });

const CASES: Record<string, Case> = {
  'open windows at once, and close them all': inHud(100, (size, { windows }) => {
    flushSync(() => void times(size, (key) => windows.open(Note, {}, { key })));
    flushSync(windows.closeAll);
  }),
  'queue popups, and show each': inHud(1000, async (size, { windows }) => {
    const stop = windows.subscribe(() => queueMicrotask(() => queueMicrotask(windows.back)));
    await Promise.all(times(size, (key) => windows.enqueue(Note, {}, { key, priority: key % 5 })));
    stop();
  }),
  'post toasts, and dismiss each': inHud(100, (size, { toasts }) =>
    times(size, (index) => toasts.show(`${index}`)).forEach((dismiss) => dismiss()),
  ),
  'set and remove red dots, flat': inHud(10_000, (size, { redDots }) => {
    times(size, (index) => redDots.set(`flat/${index}`, 1));
    times(size, (index) => redDots.remove(`flat/${index}`));
  }),
  'set red dots, 16 deep': inHud(5000, (size, { redDots }) =>
    times(size, (index) => redDots.set(index.toString(2).padStart(16, '0').split('').join('/'), 1)),
  ),
  'add, run and remove rules': inHud(1000, (size, { redDots }) => {
    const removers = times(size, (index) =>
      getRedDotRules(redDots).add(`ruled/${index}`, { on: ['loot'], check: () => 1 }),
    );
    redDots.flush();
    removers.forEach((remove) => remove());
  }),
  'schedule and cancel on the clock': inHud(1000, (size, { clock }) =>
    times(size, (index) => clock.at(clock.now() + 60_000 + ((index * 7919) % 10_007), () => {})).forEach(
      (cancel) => cancel(),
    ),
  ),
  'load a pack, and translate all of it': inHud(5000, async (size) => {
    const loaded = createLocalization({ defaultLanguage: 'en', load: () => Promise.resolve(packOf(size)) });
    await loaded.loadPacks();
    times(size, (key) => loaded.t(`text.${key}`, { name: 'Ada' }));
  }),
  'load and release assets': inHud(1000, async (size) => {
    const assets = createAssets({
      catalog: (key) => `${key}.png`,
      loaders: { image: { load: () => Promise.resolve({}) } },
    });
    const handles = times(size, (key) => assets.acquire(`${key}`));
    await Promise.all(handles.map(({ ready }) => ready));
    handles.forEach((handle) => handle.release());
  }),
  'mount badges': mounting(500, (index) => <RedDot path={`menu/${index}`} variant="count" />),
  'mount countdowns': mounting(200, (index, { clock }) => <Countdown until={clock.now() + index * 1700} />),
  'mount live texts': mounting(500, () => <LiveText value={gold} />),
  'mount world anchors': mounting(200, (index) => (
    <WorldAnchor point={() => ({ x: index % 500, y: 50 })}>Hero</WorldAnchor>
  )),
  'mount effects': mounting(100, () => <Effect effect={presets.pop}>Up</Effect>),
  'mount buttons with tooltips': mounting(200, () => (
    <Tooltip content="Tip">
      <Button>Use</Button>
    </Tooltip>
  )),
  'mount texts': inHud(1000, (size, _hud, draw) =>
    draw(
      <LocalizationProvider localization={l10n}>
        {times(size, (index) => (
          <p key={index}>
            <Text id={`text.${index % 100}`} values={{ name: 'Ada' }} />
          </p>
        ))}
      </LocalizationProvider>,
    ),
  ),
  'mount a virtual list of items': inHud(10_000, (size, _hud, draw) =>
    draw(
      <VirtualList items={times(size, String)} itemHeight={30}>
        {(item) => item}
      </VirtualList>,
    ),
  ),
};

export default function mount(): BrowserWork {
  return { step() {}, result: () => timeCases(CASES, () => '') };
}
