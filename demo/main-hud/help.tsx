import { useEffect } from 'react';
import { Button, Tutorial, useHud, useTutorial } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { startTutorial, tutorial } from '../state/tutorial.tsx';

/** How long a step waits for its target, such as the bag on a slow network. */
const PATIENCE_MS = 5000;

/** The tutorial, and the button that starts it. */
export function Help() {
  const { t } = useLocalization();
  const { windows } = useHud();
  const { step } = useTutorial(tutorial);
  const isShown = step?.target !== undefined;
  const isLast = step?.id === 'move';

  // A queued popup would cover the target.
  useEffect(() => (isShown ? windows.holdQueue() : undefined), [windows, isShown]);

  return (
    <>
      <Button className="help" aria-label={t('tutorial.title')} onClick={startTutorial}>
        ?
      </Button>
      <Tutorial
        tutorial={tutorial}
        className="paper"
        patience={PATIENCE_MS}
        skippable={!isLast}
        nextLabel={isLast ? t('tutorial.done') : undefined}
        // Otherwise the queue would stay held with no step on screen.
        onLost={tutorial.skip}
      />
    </>
  );
}
