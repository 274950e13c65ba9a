import type { NodeWork } from '../../../harness/row.ts';
import { createPeer } from '../texts.ts';
import { PACKS, translateAll } from './work.ts';

export default async function setUp(): Promise<NodeWork> {
  return translateAll((await createPeer(PACKS)).t);
}
