import { useId, useState, type FormEvent } from 'react';
import {
  useCloseGuard,
  useDateFormat,
  useHud,
  useIsClockSynced,
  useServerTime,
  type WindowProps,
} from 'visor-hud';
import { Text, useLocalization } from 'visor-hud/i18n';
import { seenMarks } from '../hud.ts';
import { LANGUAGE_NAMES } from '../localization.ts';
import { player, startOver, usePlayer } from '../state/player.ts';
import { Button } from '../widgets/button.tsx';
import { Panel } from '../widgets/panel.tsx';
import { confirm } from './confirm.tsx';
import './settings.css';

export default function Settings({ win }: WindowProps) {
  const { t } = useLocalization();
  const { toasts } = useHud();
  const formId = useId();
  const savedName = usePlayer((state) => state.name);
  const [name, setName] = useState(savedName);
  const isEdited = name.trim() !== savedName;

  // Asked on Escape, on the backdrop and on the close button alike.
  useCloseGuard(
    ({ status }) =>
      status === 'closed' ||
      !isEdited ||
      confirm(win, {
        title: 'discard.title',
        text: <Text id="discard.text" />,
        yes: 'discard.yes',
        isRisky: true,
      }),
  );

  function save(event: FormEvent): void {
    event.preventDefault();
    player.setState({ name: name.trim() });
    toasts.show(<Text id="toast.saved" />, { kind: 'success', key: 'saved' });
    win.close();
  }

  async function newGame(): Promise<void> {
    const text = <Text id="newGame.text" />;
    if (!(await confirm(win, { title: 'newGame.title', text, yes: 'newGame.yes', isRisky: true }))) return;
    startOver();
    seenMarks.restore('bag');
    seenMarks.restore('shop');
    win.close();
  }

  const footer = (
    <>
      <Button tone="plain" onClick={() => void newGame()}>
        {t('newGame.title')}
      </Button>
      <Button type="submit" form={formId} disabled={!isEdited || name.trim() === ''}>
        {t('settings.save')}
      </Button>
    </>
  );
  return (
    <Panel title="menu.settings" className="settings" footer={footer}>
      <LanguageChoice />
      <form id={formId} onSubmit={save}>
        <label className="setting card">
          <b>{t('settings.name')}</b>
          <input value={name} maxLength={14} onChange={(event) => setName(event.target.value)} />
        </label>
      </form>
      <ServerClock />
    </Panel>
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
    <div className="setting card" role="group" aria-label={t('settings.language')}>
      <b>{t('settings.language')}</b>
      <div className="choice">
        {Object.entries(LANGUAGE_NAMES).map(([tag, name]) => (
          <button key={tag} lang={tag} aria-pressed={tag === language} onClick={() => void choose(tag)}>
            {name}
          </button>
        ))}
      </div>
      <small>{t('settings.modelMade')}</small>
    </div>
  );
}

function ServerClock() {
  const format = useDateFormat({ dateStyle: 'medium', timeStyle: 'medium' });
  return (
    <div className="setting card">
      <b>
        <Text id={useIsClockSynced() ? 'settings.serverTime' : 'settings.deviceTime'} />
      </b>
      <time>{format(useServerTime())}</time>
    </div>
  );
}
