// Its main file needs a package that it does not depend on. This is its build for browsers.
import { create } from 'timesync/dist/timesync.js';
import { measureErrors, ROUND_TRIPS, type Errors } from './network.ts';

export default function measure(): Promise<Errors> {
  return measureErrors(async ({ time, ask }) => {
    const client = create({
      server: 'server',
      interval: null,
      delay: 0,
      repeat: ROUND_TRIPS,
      now: time.deviceTime,
    });
    client.send = async (to, { id }) => client.receive(to, { id, result: ask() });
    await client.sync();
    return client.now();
  });
}
