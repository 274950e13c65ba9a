import { createHud } from 'visor-hud/core';
import { measureErrors, type Errors } from './network.ts';

export default function measure(): Promise<Errors> {
  return measureErrors(async ({ time, ask }) => {
    const hud = createHud({ timers: time, clock: { source: async () => ask() } });
    await hud.clock.sync();
    hud.dispose();
    return hud.clock.now();
  });
}
