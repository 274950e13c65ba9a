import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState, type ReactElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Button, createRedDots, RedDot, useHud, useRedDots, type RedDots } from 'visor-hud';
import { useStore } from 'zustand';
import { inPanel } from './support/frames.tsx';

function useMenuDots(): RedDots<string> {
  const [dots] = useState(() => {
    const created = createRedDots<string>();
    created.replace('menu', { mail: { 41: 1, 42: 1, 43: 1 }, bag: 12, guild: 250, shop: true });
    return created;
  });
  return dots;
}

function Looks(): ReactElement {
  const dots = useMenuDots();
  return (
    <p style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 20 }}>
      <span>
        Shop <RedDot dots={dots} path="menu/shop" />
      </span>
      {['mail', 'bag', 'guild'].map((name) => (
        <span key={name} style={{ textTransform: 'capitalize' }}>
          {name} <RedDot dots={dots} path={`menu/${name}`} variant="count" />
        </span>
      ))}
      <span>
        Heroes <RedDot dots={dots} path="menu/shop" variant="new" />
      </span>
      <span>
        Stars{' '}
        <RedDot
          dots={dots}
          path="menu/mail"
          label={(count) => `${count} to collect`}
          render={(count) => '★'.repeat(count)}
          style={{ color: 'var(--hud-accent)' }}
        />
      </span>
    </p>
  );
}

function Mailbox(): ReactElement {
  const dots = useMenuDots();
  const ids = [41, 42, 43];
  const isAllRead = useRedDots((tree) => tree.get('menu/mail') === 0, dots);
  return (
    <p style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 20 }}>
      <span>
        Mail <RedDot dots={dots} path="menu/mail" variant="count" label={(count) => `${count} unread`} pop />
      </span>
      {ids.map((id) => (
        <RedDot key={id} dots={dots} path={`menu/mail/${id}`}>
          <Button onClick={() => dots.set(`menu/mail/${id}`, !dots.get(`menu/mail/${id}`))}>
            Letter {id}
          </Button>
        </RedDot>
      ))}
      {isAllRead && 'All read'}
    </p>
  );
}

function StoreState(): ReactElement {
  const dots = useMenuDots();
  const state = useStore(dots.store);
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 20 }}>
      <Button onClick={() => dots.set('menu/bag', dots.get('menu/bag') + 1)}>Loot</Button>
      <pre>{JSON.stringify(state, null, 2)}</pre>
    </div>
  );
}

export default {
  title: 'Widgets/RedDot',
  component: RedDot,
  decorators: [inPanel],
  args: {
    path: 'menu/guild',
    variant: 'count',
    max: 99,
    corner: 'top-end',
    pop: false,
    children: <Button>Menu</Button>,
  },
  argTypes: { path: { control: 'inline-radio', options: ['menu/guild', 'menu/mail', 'menu'] } },
  render: function Story(args) {
    const { redDots } = useHud();
    useEffect(() => redDots.replace('menu', { mail: 3, guild: 250 }), [redDots]);
    return <RedDot {...args} />;
  },
} satisfies Meta<typeof RedDot>;

type Story = StoryObj<typeof RedDot>;

export const OnAButton: Story = {
  play: async ({ canvas }) => expect(await canvas.findByText('99+')).toBeVisible(),
};

export const Variants: Story = {
  render: () => <Looks />,
  play: async ({ canvas }) => expect(await canvas.findByText('99+')).toBeVisible(),
};

/** The tree read through zustand's `useStore`. */
export const ZustandStore: Story = {
  render: () => <StoreState />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Loot' }));
    await expect(await canvas.findByText(/"menu\/bag": 13/)).toBeVisible();
  },
};

/** A click marks a letter read or unread, and the parent follows. */
export const ParentAndChildren: Story = {
  render: () => <Mailbox />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Letter 41' }));
    await waitFor(() => expect(canvas.getByRole('img', { name: '2 unread' })).toBeVisible());
  },
};
