import { Button, defineWindow, WindowPanel, type WindowProps } from 'visor-hud';
import { Text } from 'visor-hud/i18n';
import { artUrl } from '../art.ts';
import { usePlayer } from '../state/player.ts';
import './notice.css';

function Defeat({ win }: WindowProps) {
  const name = usePlayer((state) => state.name);
  const button = (
    <Button variant="primary" onClick={() => win.close()}>
      <Text id="defeat.ok" />
    </Button>
  );
  return (
    <WindowPanel title={<Text id="defeat.title" />} className="notice" closeButton={false} footer={button}>
      <img className="culprit" src={artUrl('world/slime')} alt="" />
      <p>
        <Text id="defeat.text" values={{ name }} />
      </p>
    </WindowPanel>
  );
}

export const DefeatWindow = defineWindow({
  id: 'defeat',
  modal: true,
  closable: false,
  pausesGame: true,
  component: Defeat,
});
