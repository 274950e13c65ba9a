import { act, render, screen } from '@testing-library/react';
import { createRef, Profiler, StrictMode } from 'react';
import { createRedDots, defineWindow, RedDot, useRedDot, useRedDots } from 'visor-hud';
import { renderHud } from 'visor-hud/testing';
import { describe, expect, it, vi } from 'vitest';
import { useStore } from 'zustand';
import { hudError } from './support.ts';

const badge = () => document.querySelector<HTMLElement>('[data-hud-dot]')!;
const shownText = () => (badge().hidden ? null : badge().textContent);

function mount(ui, options = {}) {
  const view = renderHud(ui, options);
  function set(path, count) {
    view.hud.redDots.set(path, count);
    view.time.frame();
  }
  return { ...view, set };
}

describe('<RedDot>', () => {
  it('shows a capped number, and hides at zero, without a render', () => {
    const onRender = vi.fn();
    const { hud, set } = mount(
      <Profiler id="badge" onRender={onRender}>
        <RedDot path="mail" variant="count" />
      </Profiler>,
    );
    onRender.mockClear();
    const shown = [5, 99, 100, 250, 7, 0, 120].map((count) => (set('mail/1', count), shownText()));
    expect(shown).toEqual(['5', '99', '99+', '99+', '7', null, '99+']);
    expect(hud.redDots.get('mail')).toBe(120);
    expect(onRender).not.toHaveBeenCalled();
  });

  it('touches only the badge that changed', () => {
    const { set, container } = mount(
      ['a', 'b'].map((path) => <RedDot key={path} path={path} variant="count" />),
    );
    set('a', 1);
    set('b', 1);
    const observer = new MutationObserver(() => {});
    observer.observe(container, { subtree: true, attributes: true, childList: true, characterData: true });
    set('b', 2);
    expect(observer.takeRecords().map(({ target }) => target.parentElement?.dataset.hudDot)).toEqual(['b']);
  });

  it('is right at once in a recycled row, and does not pop for that', () => {
    const row = (id) => <RedDot path={`mail/${id}`} variant="count" pop />;
    const { hud, set, rerender } = mount(row(1), { wrapper: StrictMode });
    set('mail/1', 2);
    expect(badge()).toHaveAttribute('data-pop');
    hud.redDots.set('mail/2', 7);
    rerender(row(2));
    set('mail/1', 3);
    expect([shownText(), badge().dataset.pop]).toEqual(['7', undefined]);
    rerender(row(3));
    expect(shownText()).toBeNull();
  });

  it('changes between looks, and on and off a child', () => {
    const ref = createRef<HTMLSpanElement>();
    const { set, rerender } = mount(<RedDot path="mail" variant="count" />);
    set('mail', 3);
    const looks = [
      { variant: 'new' },
      { variant: 'count', max: 2 },
      { render: (count) => <b>{count} gifts</b> },
      { variant: 'count', children: <button>Mail</button> },
      { variant: 'new', text: '新' },
      {},
    ] as const;
    const shown = looks.map((look) => (rerender(<RedDot ref={ref} path="mail" {...look} />), shownText()));
    expect(shown).toEqual(['New', '2+', '3 gifts', '3', '新', '']);
    expect(ref.current).toBe(badge());
  });

  it('keeps a custom look up to date', () => {
    const { set } = mount(<RedDot path="mail" render={(count) => '★'.repeat(count)} />);
    expect([2, 3, 0].map((count) => (set('mail', count), shownText()))).toEqual(['★★', '★★★', null]);
  });

  it('adds to the name of its button while it is lit', () => {
    const button = (props) => (
      <button>
        Mail <RedDot path="mail" {...props} />
      </button>
    );
    const { set, rerender } = mount(button({}));
    expect(screen.getByRole('button')).toHaveAccessibleName('Mail');
    set('mail', 120);
    expect(screen.getByRole('button')).toHaveAccessibleName('Mail New');
    rerender(button({ variant: 'count', label: (count) => `${count} unread` }));
    set('mail', 130);
    expect(screen.getByRole('button')).toHaveAccessibleName('Mail 130 unread');
    rerender(button({ label: 'unread' }));
    expect(screen.getByRole('button')).toHaveAccessibleName('Mail unread');
    rerender(button({ variant: 'count', label: (count) => `${count} unread` }));
    rerender(button({ variant: 'count' }));
    expect(screen.getByRole('button')).toHaveAccessibleName('Mail 99+');
  });

  it('runs a selector only when a path that it last read changes', () => {
    const select = vi.fn((tree) => (tree.get('vip') ? tree.get('lounge') : tree.get('shop')));
    const { set } = mount(<RedDot select={select} variant="count" />);
    select.mockClear();
    set('lounge', 4);
    expect(select).not.toHaveBeenCalled();
    set('vip', true);
    set('shop', 9);
    set('lounge', 5);
    expect([shownText(), select.mock.calls.length]).toEqual(['5', 2]);
  });

  it.each([-1, NaN])('stays hidden when a selector returns %d', (value) => {
    mount(<RedDot select={() => value} variant="count" />);
    expect(shownText()).toBeNull();
  });

  it('shows zero after a reset, and goes on working', () => {
    const { hud, time, set } = mount(<RedDot path="mail" variant="count" />);
    set('mail/1', 2);
    act(() => hud.reset());
    time.frame();
    expect(shownText()).toBeNull();
    set('mail/9', 1);
    expect(shownText()).toBe('1');
  });

  it('rests under a full-screen page and catches up afterwards', () => {
    const Page = defineWindow({ id: 'page', layer: 'page', fullscreen: true, component: () => null });
    const { hud, set } = mount(<RedDot path="mail" variant="count" />);
    act(() => void hud.windows.open(Page));
    set('mail', 2);
    expect(shownText()).toBeNull();
    act(() => hud.windows.close(Page));
    expect(shownText()).toBe('2');
  });

  it('needs a <UIStack> or a tree of its own', () => {
    const dots = createRedDots();
    dots.set('pets', 2);
    render(<RedDot dots={dots} path="pets" variant="count" />);
    expect(shownText()).toBe('2');
    expect(() => render(<RedDot path="pets" />)).toThrow(hudError('outside-ui-stack', '<RedDot>'));
  });
});

describe('hooks', () => {
  function mountHook(useValue) {
    const values: unknown[] = [];
    function Probe() {
      values.push(useValue());
      return null;
    }
    const view = mount(<Probe />);
    return { ...view, values, again: () => view.rerender(<Probe />) };
  }

  it('render once for each settled change', () => {
    const { hud, set, values } = mountHook(() => useRedDot('mail'));
    hud.redDots.set('mail/1', 1);
    set('mail/2', 1);
    set('shop', 1);
    expect(values).toEqual([0, 2]);
  });

  it('do not keep a count that a render saw between two flushes', () => {
    const { hud, set, values, again } = mountHook(() => useRedDot('mail'));
    hud.redDots.set('mail', 5);
    again();
    set('mail', 0);
    expect(values).toEqual([0, 5, 0]);
  });

  it('take an inline selector that makes a new object', () => {
    const { set, values } = mountHook(() =>
      useRedDots((tree) => ['a', 'b'].filter((path) => tree.get(path))),
    );
    set('b', 1);
    set('c', 1);
    set('a', 1);
    expect(values).toEqual([[], ['b'], ['a', 'b']]);
  });
});

it("gives a store's counts to useStore", () => {
  const dots = createRedDots();
  const Counts = () => JSON.stringify(useStore(dots.store, (state) => state.tree.counts));
  const { container } = render(<Counts />);
  act(() => {
    dots.set('mail', 2);
    dots.flush();
  });
  expect(container.textContent).toBe('{"mail":2}');
});

it.each([undefined, String])(
  'keeps a badge whose selector throws, and reports it once (render: %s)',
  (look) => {
    const onError = vi.fn();
    function select(tree) {
      if (tree.get('mail') % 2 === 0) throw new Error('even');
      return tree.get('mail');
    }
    const ui = () => <RedDot variant="count" render={look} select={(tree) => select(tree)} />;
    const { set, rerender } = mount(ui(), { onError });
    const seen = [0, 3, 4, 6, 5].map((count) => {
      set('mail', count);
      rerender(ui());
      return [shownText(), onError.mock.calls.length];
    });
    expect(seen).toEqual([
      [null, 1],
      ['3', 1],
      ['3', 2],
      ['3', 2],
      ['5', 2],
    ]);
  },
);

it('names a badge by its count while its label throws, and reports it once', () => {
  const onError = vi.fn();
  const ui = () => (
    <RedDot path="mail" variant="count" label={(count) => `${count} ${['letter'][count - 1].trim()}`} />
  );
  const { set, rerender } = mount(null, { onError });
  const seen = [2, 3, 1].map((count) => {
    set('mail', count);
    rerender(ui());
    return badge().getAttribute('aria-label');
  });
  expect(seen).toEqual(['2', '3', '1 letter']);
  expect(onError).toHaveBeenCalledOnce();
});
