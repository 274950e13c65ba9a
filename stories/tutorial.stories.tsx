import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import {
  Anchor,
  Button,
  createHotkeys,
  createTutorial,
  Panel,
  Tutorial,
  useHud,
  useInputState,
  type TutorialController,
  type TutorialProps,
  type TutorialStep,
} from 'visor-hud';

const STEPS: TutorialStep[] = [
  { id: 'cast', target: '#cast', content: 'Press 1 to cast.', actions: ['fireball'], pausesGame: true },
  { id: 'status', target: '#status', content: 'Your casts are counted here.', until: 'next' },
];

function Game(props: Omit<TutorialProps, 'tutorial'>): ReactElement {
  const hud = useHud();
  const isPaused = useInputState('paused');
  const [casts, setCasts] = useState(0);
  const [tutorial, setTutorial] = useState<TutorialController>();

  useEffect(() => {
    const hotkeys = createHotkeys(hud, { fireball: { key: 'Digit1', button: 'X' } });
    hotkeys.on('fireball', () => setCasts((count) => count + 1));
    const created = createTutorial(hud, { id: 'basics', steps: STEPS });
    // oxlint-disable-next-line react/set-state-in-effect -- only an effect can dispose what it made
    setTutorial(created);
    return () => {
      created.dispose();
      hotkeys.dispose();
    };
  }, [hud]);

  return (
    <>
      <Anchor at="top-left" offset={24}>
        <Panel id="status">{isPaused ? 'Paused' : `Casts: ${casts}`}</Panel>
      </Anchor>
      <Anchor at="bottom" offset={24} style={{ display: 'flex', gap: 16 }}>
        <Button onClick={() => tutorial?.restart()}>Start again</Button>
        <Button id="cast" onClick={() => setCasts(casts + 1)}>
          Fireball
        </Button>
      </Anchor>
      {tutorial && <Tutorial {...props} tutorial={tutorial} />}
    </>
  );
}

const meta: Meta<typeof Tutorial> = {
  title: 'Widgets/Tutorial',
  component: Tutorial,
  args: { skippable: true, side: 'bottom' },
  render: (args) => <Game {...args} />,
};

export default meta;
type Story = StoryObj<typeof Tutorial>;

export const TeachingAKey: Story = {};

export const AfterTheKey: Story = {
  async play({ canvas, userEvent }) {
    await canvas.findByRole('button', { name: 'Skip' });
    await userEvent.keyboard('1');
    await expect(await canvas.findByText('Casts: 1')).toBeVisible();
  },
};
