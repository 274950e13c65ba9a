import { useState, type KeyboardEvent, type MouseEvent, type PointerEvent, type ReactElement } from 'react';
import type { Point } from './map-transform.ts';

interface PressAreaProps {
  label: string | undefined;
  isRound: boolean;
  /** The point goes from -1 to 1 across the area. */
  onPress: (point: Point, pointer?: globalThis.PointerEvent) => void;
}

const STEP = 0.1;
const MOVES: Record<string, Point | undefined> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

/** Takes presses on the minimap. With keys or a gamepad, press it, move the cursor with the arrows, and press again. */
export function PressArea({ label, isRound, onPress }: PressAreaProps): ReactElement {
  const [cursor, setCursor] = useState<Point>();

  function onPointerDown({ currentTarget, clientX, clientY, nativeEvent }: PointerEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    setCursor(undefined);
    onPress({ x: ((clientX - left) / width) * 2 - 1, y: ((clientY - top) / height) * 2 - 1 }, nativeEvent);
  }

  function onClick({ detail }: MouseEvent): void {
    const isFromPointer = detail > 0;
    if (isFromPointer) return;
    setCursor(cursor ? undefined : { x: 0, y: 0 });
    if (cursor) onPress(cursor);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (!cursor || !(move || event.key === 'Escape')) return;
    event.preventDefault();
    setCursor(move && keepInside({ x: cursor.x + move.x, y: cursor.y + move.y }, isRound));
  }

  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={cursor !== undefined}
      data-hud-minimap-button=""
      onPointerDown={onPointerDown}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onBlur={() => setCursor(undefined)}
    >
      {cursor && (
        <span
          data-hud-minimap-cursor=""
          style={{ left: `${50 + cursor.x * 50}%`, top: `${50 + cursor.y * 50}%` }}
        />
      )}
    </button>
  );
}

function keepInside({ x, y }: Point, isRound: boolean): Point {
  const length = isRound ? Math.hypot(x, y) : 0;
  return { x: x / Math.max(1, length, Math.abs(x)), y: y / Math.max(1, length, Math.abs(y)) };
}
