import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { useFrame } from 'visor-hud';
import { useEffectPlayer, type EffectData } from 'visor-hud/motion';

export function Preview({ effect }: { effect: EffectData }): ReactElement {
  const [ref, player] = useEffectPlayer(effect);
  const [{ time, duration }, setPosition] = useState({ time: 0, duration: 0 });
  useFrame(() => {
    if (player.time !== time || player.duration !== duration) {
      setPosition({ time: player.time, duration: player.duration });
    }
  });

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
    setPosition({ time: seconds, duration });
  }

  function run(direction: 'play' | 'reverse'): void {
    scrubbedTo.current = undefined;
    void player[direction]();
  }

  return (
    <section aria-label="Preview">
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
          value={Math.min(time, duration)}
          onChange={(event) => scrub(event.target.valueAsNumber)}
        />
        <span className="time">
          {time.toFixed(2)} / {duration.toFixed(2)} s
        </span>
      </div>
    </section>
  );
}
