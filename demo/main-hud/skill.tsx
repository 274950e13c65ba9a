import { ActionButton, Tooltip } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { artUrl } from '../art.ts';
import { hotkeys } from '../input.ts';
import type { World } from '../state/world.ts';

export function Skill({ world }: { world: World }) {
  const { t } = useLocalization();
  return (
    <Tooltip content={t('skill.about')}>
      <ActionButton
        className="skill"
        aria-label={t('action.skill')}
        hotkeys={hotkeys}
        action="skill"
        cooldown={() => world.cooldown}
        onPress={() => world.castSkill()}
      >
        <img src={artUrl('world/flame')} alt="" draggable={false} />
      </ActionButton>
    </Tooltip>
  );
}
