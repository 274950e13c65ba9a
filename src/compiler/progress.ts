import type { Progress } from './options.ts';

export interface ProgressLine {
  show(progress: Progress): void;
  clear(): void;
}

const CLEAR_LINE = '\r\x1b[K';
const REDRAW_MS = 80;

/** One line that is drawn over itself. It writes nothing unless the stream is a terminal. */
export function createProgressLine(
  stream: Pick<NodeJS.WriteStream, 'write'> & { isTTY?: boolean; columns?: number },
): ProgressLine {
  let drawnAt: number | undefined;
  return {
    show({ name, done, total }) {
      if (!stream.isTTY || performance.now() - (drawnAt ?? -Infinity) < REDRAW_MS) return;
      drawnAt = performance.now();
      const line = `Reading ${done + 1}/${total} ${name}`.replace(/\p{Cc}/gu, ' ');
      stream.write(CLEAR_LINE + line.slice(0, (stream.columns || 80) - 1));
    },
    clear() {
      if (drawnAt !== undefined) stream.write(CLEAR_LINE);
      drawnAt = undefined;
    },
  };
}
