import { useState } from 'react';
import {
  Button,
  ChoiceGroup,
  Select,
  showConfirm,
  Slider,
  Tabs,
  TextField,
  Toggle,
  useCloseGuard,
  useDateFormat,
  useHud,
  useIsClockSynced,
  useServerTime,
  type WindowProps,
} from 'visor-hud';
import { Text, useLocalization } from 'visor-hud/i18n';
import { LANGUAGE_NAMES } from '../localization.ts';
import { hasTimeServer } from '../server/time-source.ts';
import { player, startOver, usePlayer } from '../state/player.ts';
import { preferences, usePreferences } from '../state/preferences.ts';
import { MenuPanel } from '../widgets/menu-panel.tsx';
import { Bindings } from './bindings.tsx';
import './settings.css';

const UI_SCALES = [0.8, 0.9, 1, 1.1, 1.2];

export default function Settings({ win }: WindowProps) {
  const { t } = useLocalization();
  const { toasts } = useHud();
  const savedName = usePlayer((state) => state.name);
  // Until the player types, the field follows the save, which another tab may change.
  const [name = savedName, setName] = useState<string>();
  const isEdited = name.trim() !== savedName;
  const canSave = isEdited && name.trim() !== '';

  const isSure = (topic: 'discard' | 'newGame'): Promise<boolean> =>
    showConfirm(win, {
      title: t(`${topic}.title`),
      message: t(`${topic}.text`),
      confirmLabel: t(`${topic}.yes`),
      danger: true,
    });

  // Asked on Escape, on Back, on the backdrop and on the close button alike.
  useCloseGuard(({ status }) => status === 'closed' || !isEdited || isSure('discard'));

  function save(): void {
    if (!canSave) return;
    player.update(() => ({ name: name.trim() }));
    toasts.show(<Text id="toast.saved" />, { kind: 'success', key: 'saved' });
    win.close();
  }

  async function newGame(): Promise<void> {
    if (await isSure('newGame')) startOver();
  }

  const general = (
    <>
      <LanguageChoice />
      <TextField
        label={t('settings.name')}
        value={name}
        maxLength={14}
        onValueChange={setName}
        onEnter={save}
      />
      <ServerClock />
    </>
  );
  const footer = (
    <>
      <Button onClick={() => void newGame()}>{t('newGame.title')}</Button>
      <Button variant="primary" disabled={!canSave} onClick={save}>
        {t('settings.save')}
      </Button>
    </>
  );
  return (
    <MenuPanel action="settings" footer={footer}>
      <Tabs
        aria-label={t('action.settings')}
        tabs={[
          { value: 'general', label: t('settings.general'), content: general },
          { value: 'display', label: t('settings.display'), content: <Display /> },
          { value: 'controls', label: t('settings.controls'), content: <Bindings /> },
        ]}
      />
    </MenuPanel>
  );
}

function LanguageChoice() {
  const { t, language, setLanguage } = useLocalization();
  const { toasts } = useHud();

  async function choose(tag: string): Promise<void> {
    const { status } = await setLanguage(tag);
    if (status === 'failed') toasts.show(t('toast.tryAgain'), { kind: 'error' });
  }

  return (
    <div className="card setting">
      <Select
        label={t('settings.language')}
        options={Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({ value, label }))}
        value={language}
        onValueChange={(tag) => void choose(tag)}
      />
      <small>{t('settings.modelMade')}</small>
    </div>
  );
}

function ServerClock() {
  const format = useDateFormat({ dateStyle: 'medium', timeStyle: 'medium' });
  return (
    <div className="card setting">
      <b>
        <Text id={useIsClockSynced() && hasTimeServer() ? 'settings.serverTime' : 'settings.deviceTime'} />
      </b>
      <time>{format(useServerTime())}</time>
    </div>
  );
}

function Display() {
  const { t } = useLocalization();
  const { uiScale, cameraZoom, showsNames } = usePreferences((state) => state);
  const percent = (share: number): string => t('common.percent', { share });
  return (
    <>
      {/* Not a slider, which would grow away from under the pointer that drags it. */}
      <ChoiceGroup
        label={t('settings.uiScale')}
        options={UI_SCALES.map((value) => ({ value, label: percent(value) }))}
        value={uiScale}
        onValueChange={(value) => preferences.update(() => ({ uiScale: value }))}
      />
      <Slider
        label={t('settings.zoom')}
        min={1}
        max={1.5}
        step={0.05}
        format={percent}
        value={cameraZoom}
        onValueChange={(value) => preferences.update(() => ({ cameraZoom: value }))}
      />
      <Toggle
        label={t('settings.names')}
        checked={showsNames}
        onCheckedChange={(checked) => preferences.update(() => ({ showsNames: checked }))}
      />
    </>
  );
}
