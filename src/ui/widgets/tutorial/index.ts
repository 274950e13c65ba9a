export { createTutorial } from './create-tutorial.ts';
export type {
  TutorialController,
  TutorialOptions,
  TutorialState,
  TutorialStep,
  TutorialWait,
} from './types.ts';
