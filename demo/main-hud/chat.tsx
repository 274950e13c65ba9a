import { useRef, useState } from 'react';
import { Prompt, TextField, useHotkey, useInputState } from 'visor-hud';
import { Text, useLocalization } from 'visor-hud/i18n';
import { useStore } from 'zustand';
import { hotkeys } from '../input.ts';
import { chat, say } from '../state/chat.ts';
import { usePlayer } from '../state/player.ts';
import './chat.css';

/** Letters typed here never walk the hero or open a window, and no code of the demo sees to that. */
export function Chat() {
  const { t } = useLocalization();
  const { lines } = useStore(chat);
  const name = usePlayer((state) => state.name);
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState('');
  useHotkey(hotkeys, 'chat', () => field.current?.focus());

  function send(): void {
    if (draft.trim()) void say(draft.trim());
    setDraft('');
    field.current?.blur();
  }

  return (
    <div className="chat plate">
      <div role="log" aria-label={t('action.chat')}>
        {lines.map((line) => (
          <p key={line.id} data-from={line.from}>
            <b>
              <bdi>{line.from === 'fox' ? t('name.fox') : name}</bdi>:
            </b>{' '}
            <bdi>{line.from === 'fox' ? t(line.text) : line.text}</bdi>
          </p>
        ))}
      </div>
      <Hint />
      <div className="chat-field">
        <TextField
          ref={field}
          aria-label={t('chat.say')}
          placeholder={t('chat.say')}
          enterKeyHint="send"
          maxLength={60}
          value={draft}
          onValueChange={setDraft}
          onEnter={send}
        />
        <Prompt hotkeys={hotkeys} action="chat" />
      </div>
    </div>
  );
}

/** How to walk with the device in hand, until the player has picked something up. */
function Hint() {
  const device = useInputState('device');
  const isNewcomer = usePlayer(({ quests }) => quests.finished + quests.gathered === 0);
  if (!isNewcomer) return null;
  return (
    <p className="hint">
      <Text id={`hint.${device === 'mouse' ? 'keyboard' : device}`} />{' '}
      {device === 'gamepad' && <Prompt hotkeys={hotkeys} action="menu" />}
    </p>
  );
}
