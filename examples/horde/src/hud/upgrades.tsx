import type { ReactElement } from 'react';
import { Button, defineWindow, PanZoom, useHotkey, WindowPanel } from 'visor-hud';
import { canLearn, EFFECTS, learn, progress, UPGRADES, type Stat, type Upgrade } from '../game/progress.ts';
import { hotkeys } from '../session.ts';
import { Icon, type IconName } from './assets.tsx';

const ICONS: Record<Stat, IconName> = {
  power: 'power',
  haste: 'haste',
  shots: 'fan',
  speed: 'dash',
  health: 'health',
  nova: 'nova',
};
const TREE = { width: 760, height: 390 };

const placeOf = ({ column, row }: Upgrade) => ({ left: 95 + column * 190, top: 65 + row * 130 });

function Link({ to, isLit }: { to: Upgrade; isLit: boolean }): ReactElement | undefined {
  const from = UPGRADES.find(({ id }) => id === to.needs);
  if (!from) return undefined;
  const [start, end] = [placeOf(from), placeOf(to)];
  const middle = (start.left + end.left) / 2;
  return <path d={`M${start.left} ${start.top}H${middle}V${end.top}H${end.left}`} data-lit={isLit} />;
}

function Tree(): ReactElement {
  const state = progress();
  return (
    <PanZoom aria-label="Upgrade tree" className="tree" minZoom={0.6} defaultView={{ x: 0 }}>
      <svg {...TREE} aria-hidden>
        {UPGRADES.map((upgrade) => (
          <Link key={upgrade.id} to={upgrade} isLit={state.learned.includes(upgrade)} />
        ))}
      </svg>
      {UPGRADES.map((upgrade) => (
        <Button
          key={upgrade.id}
          style={placeOf(upgrade)}
          data-autofocus={canLearn(upgrade, state) || undefined}
          aria-pressed={state.learned.includes(upgrade)}
          aria-disabled={!canLearn(upgrade, state)}
          onClick={() => learn(upgrade)}
        >
          <Icon name={ICONS[upgrade.stat]} />
          {upgrade.name}
          <small>{EFFECTS[upgrade.stat]}</small>
        </Button>
      ))}
    </PanZoom>
  );
}

export const UpgradesWindow = defineWindow({
  id: 'upgrades',
  modal: true,
  pausesGame: true,
  closeOnBackdrop: true,
  component: function Upgrades({ win }) {
    const points = progress((state) => state.points);
    useHotkey(hotkeys, 'upgrades', () => win.dismiss());
    return (
      <WindowPanel title="Upgrades" footer={`Points to spend: ${points}`} className="upgrades">
        <Tree />
      </WindowPanel>
    );
  },
});
