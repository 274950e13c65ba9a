import { useHotkey, useWindow, WindowPanel, type WindowPanelProps } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { hotkeys, type Action } from '../input.ts';

/** The frame of a window from the menu. The hotkey that opened it closes it again. */
export function MenuPanel({ action, ...panel }: Omit<WindowPanelProps, 'title'> & { action: Action }) {
  const { t } = useLocalization();
  useHotkey(hotkeys, action, useWindow().dismiss);
  return <WindowPanel title={t(`action.${action}`)} className={action} {...panel} />;
}
