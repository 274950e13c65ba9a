import type { NodeWork } from '../../../harness/row.ts';
import { createHeadless } from '../headless.ts';
import { PACKS } from '../texts.ts';
import { translateAll } from './work.ts';

export default function setUp(): NodeWork {
  return translateAll(createHeadless(PACKS).translate);
}
