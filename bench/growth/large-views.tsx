import { createRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import * as visor from 'visor-hud';
import { times, type Case } from './case.ts';
import { inHud, stepping, STEPS } from './in-hud.tsx';

const VIEW_SIZE = { width: 600, height: 400 };
const lineOf = (id: number): ReactNode => (
  <>
    <b>Ada:</b> {'on my way '.repeat(1 + (Math.abs(id) % 23))}
  </>
);

/** A chat that gets `change(lines)` at each step. The arrays are made beforehand, since copying them is the game's cost. */
function chatting(
  change: (lines: number[]) => number[],
  scrollTo?: (step: number, size: number) => number,
): Case {
  return stepping(10_000, ({ size, draw }) => {
    const controls = createRef<visor.VirtualControls>();
    const show = (items: number[]): void =>
      draw(
        <visor.VirtualList
          items={items}
          getKey={(id) => id}
          followEnd
          controlsRef={controls}
          style={VIEW_SIZE}
        >
          {lineOf}
        </visor.VirtualList>,
      );
    let lines = times(size, (id) => id);
    show(lines);
    const versions = times(STEPS, () => (lines = change(lines)));
    return (step) => {
      show(versions[step]!);
      if (scrollTo) flushSync(() => controls.current!.scrollToIndex(scrollTo(step, size)));
    };
  });
}

function treeOf(size: number): ReactNode {
  const columns = Math.ceil(Math.sqrt(size));
  return (
    <visor.PanZoom id="tree" style={VIEW_SIZE}>
      {times(size, (node) => (
        <button
          key={node}
          style={{ position: 'absolute', left: (node % columns) * 120, top: Math.floor(node / columns) * 80 }}
        >
          Skill {node}
        </button>
      ))}
    </visor.PanZoom>
  );
}

/** A tree that is sent `eventAt(step)`, with focus on a node. */
function inTree(eventAt: (step: number) => Event): Case {
  return stepping(200, ({ size, draw }) => {
    draw(treeOf(size));
    document.querySelector<HTMLElement>('#tree button')!.focus();
    return (step) => document.activeElement!.dispatchEvent(eventAt(step));
  });
}

const BUBBLING = { bubbles: true, cancelable: true };
export const LARGE_VIEWS: Record<string, Case> = {
  [`chat: append a line, ${STEPS} times`]: chatting((lines) => [...lines, lines.length]),
  [`chat: prepend 50 lines, ${STEPS} times`]: chatting((lines) => [
    ...times(50, (line) => lines[0]! - 50 + line),
    ...lines,
  ]),
  [`chat: jump, ${STEPS} times`]: chatting(
    (lines) => lines,
    (step, size) => (step * 7919) % size,
  ),
  '<PanZoom> nodes': inHud(200, ({ size, draw, atFullest }) => {
    draw(treeOf(size));
    atFullest();
  }),
  [`tree: drag, ${STEPS} moves`]: inTree(
    (step) =>
      new PointerEvent(step ? 'pointermove' : 'pointerdown', { ...BUBBLING, clientX: 500 - step * 20 }),
  ),
  [`tree: zoom, ${STEPS} turns`]: inTree(() => new WheelEvent('wheel', { ...BUBBLING, deltaY: 20 })),
  [`tree: arrow keys, ${STEPS} presses`]: inTree(
    (step) => new KeyboardEvent('keydown', { ...BUBBLING, key: step % 2 ? 'ArrowRight' : 'ArrowDown' }),
  ),
};
