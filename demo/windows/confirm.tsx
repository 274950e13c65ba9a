import type { ReactNode } from 'react';
import { defineWindow, type WindowHandle, type WindowProps } from 'visor-hud';
import { Text, type TextKey } from 'visor-hud/i18n';
import { Button } from '../widgets/button.tsx';
import { Panel } from '../widgets/panel.tsx';
import './notice.css';

interface Question {
  title: TextKey;
  text: ReactNode;
  /** The label of the button that agrees. */
  yes: TextKey;
  picture?: ReactNode;
  isRisky?: boolean;
}

function Confirm({ title, text, yes, picture, isRisky, win }: WindowProps<Question, boolean>) {
  const buttons = (
    <>
      <Button tone="plain" onClick={() => win.close(false)}>
        <Text id="common.cancel" />
      </Button>
      <Button tone={isRisky ? 'red' : 'green'} onClick={() => win.close(true)}>
        <Text id={yes} />
      </Button>
    </>
  );
  return (
    <Panel title={title} className="notice" hasCloseButton={false} footer={buttons}>
      {picture}
      <p>{text}</p>
    </Panel>
  );
}

const ConfirmWindow = defineWindow<Question, boolean>({
  id: 'confirm',
  role: 'alertdialog',
  modal: true,
  closeOnBackdrop: true,
  component: Confirm,
});

/** Asks in a child of `parent`, which closes with it. Anything but a yes is a no. */
export async function confirm(parent: Pick<WindowHandle, 'open'>, question: Question): Promise<boolean> {
  const result = await parent.open(ConfirmWindow, question);
  return result.status === 'closed' && result.value;
}
