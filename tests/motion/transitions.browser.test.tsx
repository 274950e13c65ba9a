import { expect, it } from 'vitest';
import { fadeTransition, popTransition, slideTransition } from 'visor-hud/motion';

it.each(Object.entries({ fadeTransition, popTransition, slideTransition }))(
  '%s enters from unseen, leaves to unseen and cleans up',
  async (_, transition) => {
    const element = document.body.appendChild(document.createElement('div'));
    const enter = transition.enter(element);
    expect(getComputedStyle(element).opacity).toBe('0');
    await enter.finished;
    expect(element.getAnimations()).toEqual([]);
    enter.cancel();

    const exit = transition.exit(element);
    expect(Number(getComputedStyle(element).opacity)).toBeCloseTo(1);
    await exit.finished;
    expect(getComputedStyle(element).opacity).toBe('0');
    exit.cancel();
    expect(getComputedStyle(element).opacity).toBe('1');
    element.remove();
  },
);
