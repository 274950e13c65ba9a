import type { ReactElement } from 'react';

export interface Loot {
  name: string;
  about: string;
  icon: string;
  count: number;
  isGear?: boolean;
}

export const LOOT: readonly Loot[] = [
  { name: 'Potion', about: 'Restores 40 health.', icon: 'potion', count: 12 },
  { name: 'Oak shield', about: 'Blocks one blow in five.', icon: 'shield', count: 1, isGear: true },
  { name: 'Apple', about: 'Crisp, and a little sour.', icon: 'apple', count: 3 },
  { name: 'Swift boots', about: 'You run 15% faster.', icon: 'boots', count: 1, isGear: true },
  { name: 'Gem', about: 'The merchant pays well for these.', icon: 'gem', count: 250 },
  { name: 'Charm', about: 'Slimes drop more coins.', icon: 'charm', count: 1, isGear: true },
];

export function LootIcon({ loot }: { loot: Loot }): ReactElement {
  return <img src={`${import.meta.env.BASE_URL}art/icons/${loot.icon}.svg`} alt="" width={44} height={44} />;
}

export function LootDetails({ loot }: { loot: Loot }): ReactElement {
  return (
    <>
      <strong style={{ color: 'var(--hud-accent)' }}>{loot.name}</strong>
      <div>{loot.about}</div>
    </>
  );
}
