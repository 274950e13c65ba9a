import { defineWindow, type WindowProps } from 'visor-hud';
import { Text } from 'visor-hud/i18n';
import { artUrl } from '../art.ts';
import { usePlayer } from '../state/player.ts';
import { Button } from '../widgets/button.tsx';
import { Panel } from '../widgets/panel.tsx';
import './notice.css';

function Defeat({ win }: WindowProps) {
  const name = usePlayer((state) => state.name);
  const button = (
    <Button onClick={() => win.close()}>
      <Text id="defeat.ok" />
    </Button>
  );
  return (
    <Panel title="defeat.title" className="notice" hasCloseButton={false} footer={button}>
      <img className="culprit" src={artUrl('world/slime')} alt="" />
      <p>
        <Text id="defeat.text" values={{ name }} />
      </p>
    </Panel>
  );
}

export const DefeatWindow = defineWindow({
  id: 'defeat',
  modal: true,
  closable: false,
  pausesGame: true,
  component: Defeat,
});
