import { useLocalization } from 'visor-hud/i18n';
import { Minimap } from 'visor-hud/world';
import { STALL, WORLD, type Point } from '../game/map.ts';
import type { World } from '../state/world.ts';
import { useQuest } from './quest-tracker.tsx';

interface Blip {
  /** Nothing while it is off the map. */
  locate(): Point | undefined;
  color?: string;
  icon?: string;
}

const BOUNDS = { x: 0, y: 0, ...WORLD };

/** Shows the slimes, the shop and what the quest wants. A press walks the hero there. */
export function WorldMap({ world }: { world: World }) {
  const { t } = useLocalization();
  const { gather } = useQuest();
  const blips: Blip[] = [
    ...world.loot
      .filter(({ goods }) => goods === gather)
      .map((loot) => ({ locate: () => (loot.active ? loot : undefined), color: 'var(--gold)' })),
    ...world.slimes.map((slime) => ({
      locate: () => (slime.health > 0 ? slime : undefined),
      color: 'var(--slime)',
    })),
    { locate: () => STALL, icon: 'shop' },
  ];

  return (
    <Minimap
      className="world-map"
      aria-label={t('hero.map')}
      image="map"
      bounds={BOUNDS}
      center={() => world.hero}
      heading={() => world.hero.heading}
      zoom={1.3}
      items={blips}
      position={(blip) => blip.locate()}
      color={(blip) => blip.color}
      icon={(blip) => blip.icon}
      dotSize={7}
      onPress={(place) => world.walkTo(place)}
    />
  );
}
