import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Anchor, Button } from 'visor-hud';
import { CombatTextLayer, createCombatText } from 'visor-hud/motion';
import { readDrawn } from 'visor-hud/testing';

const HITS = [
  { label: 'Hit', text: '128', kind: 'damage' },
  { label: 'Critical hit', text: '942!', kind: 'crit' },
  { label: 'Heal', text: '+60', kind: 'heal' },
];

export default {
  title: 'World/CombatTextLayer',
  component: CombatTextLayer,
  args: { style: { opacity: 1 } },
  render: function Story(args) {
    const [combatText] = useState(() => createCombatText());
    return (
      <>
        <Anchor at="center" style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
          {HITS.map(({ label, text, kind }) => (
            <Button key={kind} onClick={(event) => combatText.show(text, event.currentTarget, { kind })}>
              {label}
            </Button>
          ))}
        </Anchor>
        <CombatTextLayer {...args} combatText={combatText} />
      </>
    );
  },
} satisfies Meta<typeof CombatTextLayer>;

type Story = StoryObj<typeof CombatTextLayer>;

export const Hits: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Critical hit' }));
    await waitFor(() => expect(readDrawn()).toMatchObject([{ text: '942!', kind: 'crit' }]));
  },
};
