import { Button, defineWindow, useTable, WindowPanel, type WindowProps } from 'visor-hud';
import { Text, type PlainTextKey } from 'visor-hud/i18n';
import type { Reward } from '../data/items.ts';
import { GoodsSlot } from '../widgets/goods-slot.tsx';
import './notice.css';

interface RewardProps {
  title: PlainTextKey;
  reward: Reward;
}

function RewardNotice({ title, reward, win }: WindowProps<RewardProps>) {
  const items = useTable('items')!;
  const button = (
    <Button variant="primary" onClick={() => win.close()}>
      <Text id="reward.ok" />
    </Button>
  );
  return (
    <WindowPanel title={<Text id={title} />} className="notice" closeButton={false} footer={button}>
      <ul className="spoils">
        {reward.map(({ goods, count }, index) => (
          <li key={index}>
            <GoodsSlot goods={goods} count={count} />
            {items.require(goods).name}
          </li>
        ))}
      </ul>
    </WindowPanel>
  );
}

/** Shows what the player has already been given, so closing it in any way loses nothing. */
export const RewardWindow = defineWindow<RewardProps>({
  id: 'reward',
  modal: true,
  closeOnBackdrop: true,
  pausesGame: true,
  component: RewardNotice,
});
