import { createHud, createSeenMarks, httpTimeSource } from 'visor-hud';
import { popTransition, slideTransition } from 'visor-hud/motion';

// A static host has no endpoint, and the demo then trusts the device's clock. A real game never should.
const hasServer =
  location.protocol !== 'file:' &&
  (await fetch('api/time').then(
    (reply) => reply.headers.get('content-type') === 'application/json' && reply.ok,
    () => false,
  ));

export const hud = createHud({
  clock: hasServer ? { source: httpTimeSource('api/time', { field: 'now' }) } : {},
  calendar: { zone: 'UTC', resetHour: 5 },
  transition: popTransition,
  toasts: { transition: slideTransition },
});

export const seenMarks = createSeenMarks(hud, { key: 'emberglade:seen' });
