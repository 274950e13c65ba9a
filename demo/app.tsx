import { UIStack, type HudLabels } from 'visor-hud';
import { hud } from './hud.ts';
import { l10n } from './localization.ts';
import { MainHud } from './main-hud/main-hud.tsx';
import { StageSize } from './stage-size.tsx';
import { usePreferences } from './state/preferences.ts';

/** A square fits the screen's shorter side, whichever way it is held. */
const DESIGN = { width: 700, height: 700 };
/** Keeps 16px text at 12 CSS pixels on a phone. */
const MIN_SCALE = 0.75;

/** The words of Visor's own widgets. As functions, they follow the language. */
const LABELS: HudLabels = {
  cancel: () => l10n.t('common.cancel'),
  close: () => l10n.t('common.close'),
  loading: () => l10n.t('common.loading'),
  increase: () => l10n.t('common.increase'),
  decrease: () => l10n.t('common.decrease'),
  holdToPickUp: () => l10n.t('bag.pickUp'),
  place: () => l10n.t('bag.place'),
  listening: (device) => l10n.t(`bindings.press.${device}`),
  unbound: () => l10n.t('bindings.none'),
  tutorial: () => l10n.t('tutorial.title'),
  next: () => l10n.t('tutorial.next'),
  skip: () => l10n.t('tutorial.skip'),
};

export function App() {
  const uiScale = usePreferences((state) => state.uiScale);
  return (
    <UIStack hud={hud} design={DESIGN} minScale={MIN_SCALE} uiScale={uiScale} labels={LABELS}>
      <StageSize />
      <MainHud />
    </UIStack>
  );
}
