import { Button, CooldownSweep, LiveText, Prompt, Tooltip, useHotkey } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { artUrl } from '../art.ts';
import { hotkeys } from '../input.ts';
import { SKILL_COOLDOWN_MS, type World } from '../state/world.ts';

export function Skill({ world }: { world: World }) {
  const { t } = useLocalization();
  const cast = (): void => world.castSkill();
  useHotkey(hotkeys, 'skill', cast);
  return (
    <Tooltip content={t('skill.about')}>
      <Button className="skill" aria-label={t('action.skill')} onClick={cast}>
        <img src={artUrl('world/flame')} alt="" draggable={false} />
        <CooldownSweep remaining={() => world.cooldown} duration={SKILL_COOLDOWN_MS}>
          <LiveText value={() => Math.ceil(world.cooldown / 1000)} />
        </CooldownSweep>
        <Prompt hotkeys={hotkeys} action="skill" />
      </Button>
    </Tooltip>
  );
}
