import { createRedDots } from 'visor-hud/core';
import { contenderFor } from './work.ts';

export default contenderFor((levels) => {
  const dots = createRedDots<string>();
  for (const path of levels.at(-1)!) dots.set(path, 0);
  return {
    set: dots.set,
    watch: dots.subscribe,
    batch(writes) {
      writes();
      dots.flush();
    },
  };
});
