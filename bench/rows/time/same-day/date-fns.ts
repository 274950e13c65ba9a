import { tz } from '@date-fns/tz';
import { isSameDay } from 'date-fns';
import type { NodeWork } from '../../../harness/row.ts';
import { comparePairs, ZONE } from './work.ts';

export default function setUp(): NodeWork {
  const options = { in: tz(ZONE) };
  return comparePairs((a, b) => isSameDay(a, b, options));
}
