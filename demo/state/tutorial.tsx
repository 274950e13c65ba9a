import { createTutorial, Prompt, useInputState } from 'visor-hud';
import { Text } from 'visor-hud/i18n';
import { hud } from '../hud.ts';
import { hotkeys } from '../input.ts';
import { BagWindow } from '../windows/index.ts';

/** Ends with the action's key or pad button, as the player has bound it. */
function HowToPress({ action }: { action: 'skill' | 'bag' }) {
  return (
    <>
      <Text id={`tutorial.${action}`} /> <Prompt hotkeys={hotkeys} action={action} />
    </>
  );
}

function HowToMoveItems() {
  return <Text id={`tutorial.move.${useInputState('device')}`} />;
}

/** Visor stores how far the player is, so it resumes after a reload. */
export const tutorial = createTutorial(hud, {
  id: 'basics',
  key: 'emberglade:tutorials',
  steps: [
    { id: 'offer', until: { event: 'asked-for' } },
    { id: 'quest', target: '.quest', content: <Text id="tutorial.quest" />, until: 'next', pausesGame: true },
    {
      id: 'skill',
      target: '.skill',
      content: <HowToPress action="skill" />,
      actions: ['skill'],
      pausesGame: true,
    },
    {
      id: 'bag',
      target: '#open-bag',
      content: <HowToPress action="bag" />,
      actions: ['bag'],
      until: { open: BagWindow },
      pausesGame: true,
    },
    { id: 'move', target: '.bag-grid', content: <HowToMoveItems />, until: 'next', resumeAt: 'bag' },
  ],
});

export function startTutorial(): void {
  tutorial.restart();
  tutorial.notify('asked-for');
}
