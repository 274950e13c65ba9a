import { createCalendar } from 'visor-hud/core';
import type { NodeWork } from '../../../harness/row.ts';
import { comparePairs, ZONE } from './work.ts';

export default function setUp(): NodeWork {
  return comparePairs(createCalendar({ zone: ZONE }).isSameDay);
}
