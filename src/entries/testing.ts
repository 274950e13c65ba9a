export { createManualTime, type ManualTime } from '../testing/manual-time.ts';
