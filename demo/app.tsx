import { UIStack } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { hud } from './hud.ts';
import { MainHud } from './main-hud/main-hud.tsx';

export function App({ canvas }: { canvas: HTMLCanvasElement }) {
  const { t } = useLocalization();
  return (
    <UIStack hud={hud} canvas={canvas} busyLabel={t('common.loading')}>
      <MainHud />
    </UIStack>
  );
}
