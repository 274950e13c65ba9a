export { createRedDots } from './create-red-dots.ts';
export { declareRedDots, type DeclaredPaths } from './declarations.ts';
export { explainRedDot, type RedDotExplanation, type RedDotHider, type RedDotSource } from './explain.ts';
export { setProvisional, type ProvisionalOptions } from './provisional.ts';
export { getRedDotRules } from './rules/rules.ts';
export type {
  RedDotGate,
  RedDotRule,
  RedDotRuleInfo,
  RedDotRules,
  RuleInput,
  RuleStore,
} from './rules/types.ts';
export { createSeenMarks } from './seen/create-seen-marks.ts';
export type { SeenMarks, SeenMarksHost, SeenMarksOptions, SeenUntil } from './seen/types.ts';
export type {
  RedDotList,
  RedDotPath,
  RedDotReader,
  RedDots,
  RedDotSnapshot,
  RedDotsOptions,
  RedDotsState,
  RedDotsStore,
  RedDotValue,
} from './types.ts';
