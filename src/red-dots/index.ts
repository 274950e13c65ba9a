export { createRedDots } from './create-red-dots.ts';
export type {
  RedDotList,
  RedDotPath,
  RedDotReader,
  RedDots,
  RedDotsOptions,
  RedDotsState,
  RedDotValue,
} from './types.ts';
