import type { NodeWork } from '../../../harness/row.ts';
import { KEYS } from '../texts.ts';

export const CALLS = 100_000;
const NAMES = ['Ada', 'Brunhild', 'Chen'];

export function translateAll(t: (key: string, values: { name: string }) => string): NodeWork {
  const texts: string[] = [];
  let checksum = 0;
  return {
    run() {
      for (let call = 0; call < CALLS; call++) {
        const index = call % KEYS.length;
        const text = t(KEYS[index]!, { name: NAMES[call % NAMES.length]! });
        // Reading a character makes the engine join the pieces, which it would otherwise put off.
        checksum += text.charCodeAt(call % text.length);
        texts[index] = text;
      }
    },
    result: () => ({ checksum, texts }),
  };
}
