import { useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { useFrame } from 'visor-hud';
import { useEffectPlayer, type EffectData } from 'visor-hud/motion';
import { spansOf, Timeline } from './timeline.tsx';

export function Preview({ effect }: { effect: readonly EffectData[] }): ReactElement {
  const [ref, player] = useEffectPlayer(effect);
  const spans = useMemo(() => spansOf(effect), [effect]);
  const duration = spans.at(-1)?.end ?? 0;
  const [playerTime, setPlayerTime] = useState(0);
  const time = Math.min(playerTime, duration);
  useFrame(() => setPlayerTime(player.time));

  // After an edit, it shows the moment that was scrubbed to, or else plays again.
  const scrubbedTo = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (scrubbedTo.current === undefined) void player.play();
    else player.seek(scrubbedTo.current);
  }, [effect, player]);

  function scrub(seconds: number): void {
    player.pause();
    player.seek(seconds);
    scrubbedTo.current = seconds;
    setPlayerTime(seconds);
  }

  function run(direction: 'play' | 'reverse'): void {
    scrubbedTo.current = undefined;
    void player[direction]();
  }

  return (
    <section aria-label="Preview" className="preview">
      <div className="floor">
        <div ref={ref} className="gem" role="img" aria-label="Gem" />
      </div>
      <div className="row">
        <button onClick={() => run('play')}>Play</button>
        <button onClick={() => scrub(player.time)}>Pause</button>
        <button onClick={() => run('reverse')}>Reverse</button>
        <input
          type="range"
          aria-label="Time"
          max={duration}
          step="any"
          value={time}
          onChange={(event) => scrub(event.target.valueAsNumber)}
        />
        <span className="time">
          {time.toFixed(2)} / {duration.toFixed(2)} s
        </span>
      </div>
      <Timeline spans={spans} time={time} onSeek={scrub} />
    </section>
  );
}
