import { forwardRef, useSyncExternalStore } from 'react';
import { Spotlight, type SpotlightProps } from '../spotlight/spotlight.tsx';
import type { TutorialController, TutorialState } from './types.ts';

type SetByStep = 'target' | 'children' | 'actions' | 'pausesGame' | 'onPress' | 'onNext' | 'onSkip';

export interface TutorialProps extends Omit<SpotlightProps, SetByStep> {
  /** From `createTutorial`. */
  tutorial: TutorialController;
  /** Gives each step a Skip button, which ends the whole tutorial. @default true */
  skippable?: boolean;
}

/** A tutorial's state. The component renders again when it changes. */
export function useTutorial(tutorial: TutorialController): TutorialState {
  const read = (): TutorialState => tutorial.state;
  return useSyncExternalStore(tutorial.subscribe, read, read);
}

/** Shows a tutorial's current step in a `<Spotlight>`, which takes the other props. */
export const Tutorial = /* @__PURE__ */ forwardRef<HTMLDivElement, TutorialProps>(function Tutorial(
  { tutorial, skippable = true, side, ...spotlight },
  ref,
) {
  const { step } = useTutorial(tutorial);
  if (!step?.target) return null;
  const { until = 'press' } = step;

  function endStep(): void {
    // The press itself may have ended the step already, through the game's own code.
    if (tutorial.state.step === step) tutorial.next();
  }

  return (
    <Spotlight
      {...spotlight}
      ref={ref}
      target={step.target}
      side={step.side ?? side}
      actions={step.actions}
      pausesGame={step.pausesGame}
      onPress={until === 'press' ? endStep : undefined}
      onNext={until === 'next' ? endStep : undefined}
      onSkip={skippable ? tutorial.skip : undefined}
    >
      {step.content}
    </Spotlight>
  );
});
