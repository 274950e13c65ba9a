import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect, userEvent, waitFor } from 'storybook/test';
import { Button, defineWindow, Spotlight, Tooltip, useHud, WindowPanel } from 'visor-hud';
import { centered } from './support/frames.tsx';

export default { title: 'Input/Scopes', decorators: [centered] } satisfies Meta;

function Smithy(): ReactElement {
  const [isTeaching, setIsTeaching] = useState(true);
  const finish = (): void => setIsTeaching(false);
  return (
    <WindowPanel title="Smithy" footer={<Button id="forge">Forge</Button>}>
      <Tooltip content="Repairs all that you wear">
        <Button>Repair</Button>
      </Tooltip>
      {isTeaching && (
        <Spotlight target="#forge" onPress={finish} onSkip={finish}>
          Forge your first sword.
        </Spotlight>
      )}
    </WindowPanel>
  );
}

const SmithyWindow = defineWindow({ id: 'smithy', modal: true, component: Smithy });

/** Tab and Escape go to the top scope: the spotlight, then a hover tooltip, then the modal. */
export const SpotlightInModal: StoryObj = {
  render: function Story() {
    const { windows } = useHud();
    return <Button onClick={() => void windows.open(SmithyWindow)}>Go</Button>;
  },
  async play({ canvas }) {
    await userEvent.click(await canvas.findByText('Go'));
    const skip = await canvas.findByRole('button', { name: 'Skip' });
    await userEvent.keyboard('{Escape}');
    await expect(skip).toHaveFocus();
    await userEvent.tab();
    await expect(canvas.getByRole('button', { name: 'Forge' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(skip).not.toBeInTheDocument());

    await userEvent.hover(canvas.getByRole('button', { name: 'Repair' }));
    await canvas.findByRole('tooltip');
    await userEvent.keyboard('{Escape}');
    await expect(canvas.queryByRole('tooltip')).toBeNull();
    await expect(canvas.getByRole('dialog', { name: 'Smithy' })).toBeVisible();
  },
};
