import { WorldAnchor } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { defineEffect, Effect } from 'visor-hud/motion';
import { WorldMarkers } from 'visor-hud/world';
import { useStore } from 'zustand';
import { above, STALL } from '../game/map.ts';
import { chat } from '../state/chat.ts';
import { usePlayer } from '../state/player.ts';
import { usePreferences } from '../state/preferences.ts';
import { SLIME_HEALTH, type World } from '../state/world.ts';
import { PlayerWords } from './chat.tsx';
import './nameplates.css';

const speak = defineEffect([
  { scale: [0, 1], spring: { bounce: 0.3 } },
  { fade: 0, delay: 4 },
]);

/** They are drawn on the HUD's canvas in the same frame as the game, and React renders none of that. */
export function Nameplates({ world }: { world: World }) {
  const { t } = useLocalization();
  const name = usePlayer((state) => state.name);
  const showsNames = usePreferences((state) => state.showsNames);
  const slimeName = t('name.slime');
  const others = [
    { name: t('shop.title'), at: STALL, height: 150, color: '#ffe27a' },
    { name, at: world.hero, height: 82, color: 'var(--hud-text)' },
  ];

  return (
    <>
      <WorldMarkers
        items={world.slimes}
        position={(slime) => (slime.health > 0 ? above(slime, 66) : undefined)}
        parts={[
          { text: () => showsNames && slimeName, y: -19, size: 13, color: '#e9d2ff' },
          { bar: (slime) => slime.health / SLIME_HEALTH, y: -4, width: 52, height: 8, color: 'var(--slime)' },
        ]}
      />
      {showsNames && (
        <WorldMarkers
          items={others}
          position={({ at, height }) => above(at, height)}
          parts={[{ text: (other) => other.name, y: -9, color: (other) => other.color }]}
        />
      )}
    </>
  );
}

/** What the hero last said. It wraps and holds rich text, so it is an element. */
export function Speech({ world }: { world: World }) {
  const said = useStore(chat, ({ lines }) => lines.findLast(({ from }) => from === 'hero'));
  if (!said) return null;
  return (
    <WorldAnchor space="world" point={() => above(world.hero, 82)} margin={60}>
      <Effect key={said.id} effect={speak} className="speech card">
        <PlayerWords>{said.text}</PlayerWords>
      </Effect>
    </WorldAnchor>
  );
}
