import { useState } from 'react';
import { Button, Spotlight } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';

const STEPS = [
  { target: '.quest', text: 'tutorial.quest', endsBy: 'next' },
  { target: '.skill', text: 'tutorial.skill', endsBy: 'next' },
  { target: '#open-bag', text: 'tutorial.bag', endsBy: 'press' },
  { target: '.bag-grid', text: 'tutorial.drag', endsBy: 'next' },
] as const;

/** A spotlight holds all other input, so the tour starts only when the player asks for it. */
export function Tutorial() {
  const { t } = useLocalization();
  const [index, setIndex] = useState<number>(STEPS.length);
  const step = STEPS[index];
  const isLast = index === STEPS.length - 1;
  const advance = (): void => setIndex(index + 1);
  const end = (): void => setIndex(STEPS.length);

  return (
    <>
      <Button className="help" aria-label={t('tutorial.title')} onClick={() => setIndex(0)}>
        ?
      </Button>
      {step && (
        <Spotlight
          className="paper"
          target={step.target}
          label={t('tutorial.title')}
          nextLabel={t(isLast ? 'tutorial.done' : 'tutorial.next')}
          skipLabel={t('tutorial.skip')}
          onPress={step.endsBy === 'press' ? advance : undefined}
          onNext={step.endsBy === 'next' ? advance : undefined}
          onSkip={isLast ? undefined : end}
        >
          {t(step.text)}
        </Spotlight>
      )}
    </>
  );
}
