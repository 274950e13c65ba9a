import { afterAll, beforeAll, expect, it } from 'vitest';
import { openStories, serveSite, show } from './site.ts';

/** Props that change timing or input, or what is painted on a canvas, so that the test only sees them arrive. */
const NOT_IN_THE_MARKUP = {
  BindingField: ['timeout'],
  Button: ['repeat'],
  Effect: ['effect', 'delay'],
  EffectEditor: ['storageKey'],
  Joystick: ['deadZone', 'stick'],
  Minimap: ['zoom', 'turning', 'showView'],
  PanZoom: ['minZoom', 'maxZoom'],
  RollingNumber: ['duration'],
  Stepper: ['step'],
  Tooltip: ['delay'],
  Typewriter: ['speed', 'press'],
  VirtualList: ['itemHeight', 'itemWidth'],
  WorldMarkers: ['offscreen', 'max', 'fade', 'shrink', 'margin'],
};

let site;
beforeAll(async () => void (site = await serveSite()));
afterAll(() => site.close());

function changed(value) {
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number') return Number.isInteger(value) ? value * 2 + 3 : value * 2;
  if (typeof value === 'string') return `${value}x`;
  if (Array.isArray(value)) return value.slice(1);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, changed(inner)]));
}

/** The story's markup, without the ids that React numbers anew at each mount. */
const markupOf = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return document.querySelector('#storybook-root').innerHTML.replaceAll(/_r_\w+_/g, '');
  });

/** Whether a component in the story has this prop. */
const isPassed = (page, name, value) =>
  page.evaluate(
    ([name, value]) => {
      const root = document.querySelector('#storybook-root');
      const container = root[Object.keys(root).find((key) => key.startsWith('__reactContainer'))];
      // Compares by the expected value's shape, since another prop of that name may be circular.
      const matches = (prop, expected) =>
        typeof expected === 'object'
          ? Object.entries(expected).every(([key, inner]) => matches(prop?.[key], inner))
          : prop === expected;
      const has = (fiber) =>
        Boolean(fiber) &&
        ((typeof fiber.type !== 'string' && matches(fiber.memoizedProps?.[name], value)) ||
          has(fiber.child) ||
          has(fiber.sibling));
      return has(container.stateNode.current);
    },
    [name, value],
  );

it('changes a story with each of its controls', { timeout: 900_000 }, async () => {
  // In English a phrase is its own translation.
  const { page, stories } = await openStories(site.url, 'language:zh-Hans;a11y.manual:!true');
  const dead = [];

  for (const { id, name: title, component, controls } of stories.filter((it) => it.controls.length > 0)) {
    await show(page, id);
    const before = await markupOf(page);
    for (const { name, value, options } of controls) {
      const works = async (next) => {
        await show(page, id, { [name]: next });
        const isProp = component?.props.some((prop) => prop.name === name);
        if (isProp && !(await isPassed(page, name, next))) return false;
        return NOT_IN_THE_MARKUP[title]?.includes(name) || (await markupOf(page)) !== before;
      };
      let isWorking = false;
      const others = options?.filter((it) => it !== value) ?? (value === undefined ? [] : [changed(value)]);
      for (const next of others) isWorking ||= await works(next);
      if (!isWorking) dead.push(`${id}: ${name}`);
    }
  }
  expect(dead).toEqual([]);

  const withControls = new Set(stories.filter((it) => it.controls.length > 0).map((it) => it.name));
  const without = stories.filter((it) => it.component && !withControls.has(it.name)).map((it) => it.name);
  expect(without).toEqual([]);
});
