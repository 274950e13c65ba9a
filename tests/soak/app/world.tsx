import {
  createAssets,
  createHud,
  createLiveValue,
  createSeenMarks,
  defineWindow,
  getRedDotRules,
} from 'visor-hud';
import { Button, Countdown, Image, LiveText, RedDot, Tooltip, UILayer, useCloseGuard } from 'visor-hud';
import { createLocalization, Text } from 'visor-hud/i18n';
import { createTransition, Effect, presets } from 'visor-hud/motion';

let seed = 9;
/** Seeded, so that a failure can be run again. */
export const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
export const pick = (items) => items[Math.floor(random() * items.length)];

export class PlannedFault extends Error {}
export const unexpected: string[] = [];

function sometimesFail() {
  if (random() < 0.1) throw new PlannedFault('planned');
}

async function unreliably(value) {
  if (random() < 0.3) await new Promise((resolve) => setTimeout(resolve));
  sometimesFail();
  return value;
}

function onError(error) {
  let cause = error;
  while (cause && !(cause instanceof PlannedFault)) cause = cause.cause;
  if (!cause) unexpected.push(error.stack);
}

/** Holds only the last few items, so that what accounts have stored does not count as a leak. */
function flakyStorage() {
  const items = new Map<string, string>();
  return {
    getItem: (key) => (sometimesFail(), items.get(key) ?? null),
    removeItem: (key) => void items.delete(key),
    setItem(key, value) {
      sometimesFail();
      items.set(key, value);
      if (items.size > 3) items.delete(items.keys().next().value);
    },
  };
}

const storage = flakyStorage();
export const LANGUAGES = ['en', 'de', 'ja', 'ar'];
export const hud = createHud({
  storage,
  onError,
  account: 'first',
  transition: createTransition({ enter: { fade: [0, 1], duration: 0.02 } }),
  toasts: { duration: 20 },
});
export const seen = createSeenMarks(hud);
export const rules = getRedDotRules(hud.redDots);
export const gold = createLiveValue(0);
export const l10n = createLocalization({
  defaultLanguage: 'en',
  languages: LANGUAGES,
  storage,
  onError,
  builtIn: { en: { title: 'Title' } },
  load: (language) => unreliably({ title: `[b]Title[/b] in ${language}` }),
});

export const held = { assets: 0 };
const PIXEL = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
export const assets = createAssets({
  catalog: (key) => ({ src: `${key}.png`, languages: { ja: `ja/${key}.png` } }),
  localization: l10n,
  onError,
  loaders: {
    image: {
      load: () => unreliably({ url: PIXEL, width: 8, height: 8 }).then((picture) => (held.assets++, picture)),
      free: () => held.assets--,
    },
  },
});

function Content({ throws, icon, until }) {
  useCloseGuard(() => unreliably(true));
  if (throws) throw new PlannedFault('planned');
  return (
    <Effect effect={presets.pop}>
      <h2>
        <Text id="title" />
      </h2>
      <Image asset={icon} alt="" eager />
      <Tooltip content="Tip">
        <Button>
          <LiveText value={gold} /> <RedDot path={`menu/${icon}`} variant="count" />
        </Button>
      </Tooltip>
      <UILayer layer="guide">
        <Countdown until={until} />
      </UILayer>
    </Effect>
  );
}

const KINDS = [
  { modal: true },
  { fullscreen: true },
  { keepAlive: true },
  { onDuplicate: 'queue' },
  { onDuplicate: 'replace' },
];

/** A new definition each time, so that a lazy one really loads. */
export function someWindow() {
  const kind = pick(KINDS);
  const source = random() < 0.5 ? { component: Content } : { load: () => unreliably({ default: Content }) };
  return defineWindow({ id: `window-${KINDS.indexOf(kind)}`, ...kind, ...source });
}
