import { useRef, useState } from 'react';
import { Prompt, TextField, useHotkey, useInputState, VirtualList } from 'visor-hud';
import { RichText, Text, useLocalization } from 'visor-hud/i18n';
import { useStore } from 'zustand';
import { hotkeys } from '../input.ts';
import { chat, say } from '../state/chat.ts';
import { usePlayer } from '../state/player.ts';
import './chat.css';

const PLAYER_TAGS = ['b', 'i'];
const WALKING = ['up', 'left', 'down', 'right'];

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
        <VirtualList
          className="chat-lines"
          aria-label={t('action.chat')}
          items={lines}
          getKey={(line) => line.id}
          itemHeight={19}
          followEnd
        >
          {(line) => (
            <p data-from={line.from}>
              <b className="chat-name">
                <bdi>{line.from === 'fox' ? t('name.fox') : name}</bdi>:
              </b>{' '}
              {line.from === 'fox' ? <Text id={line.text} /> : <PlayerWords>{line.text}</PlayerWords>}
            </p>
          )}
        </VirtualList>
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
        <Prompt className="chat-key" hotkeys={hotkeys} action="chat" />
      </div>
    </div>
  );
}

/** What a player typed, in any language. It may be bold or italic, and any other tag stays as typed. */
export function PlayerWords({ children }: { children: string }) {
  return (
    <RichText allow={PLAYER_TAGS} dir="auto">
      {children}
    </RichText>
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
      {device !== 'touch' && (
        <span dir="ltr">
          {(device === 'gamepad' ? ['menu'] : WALKING).map((action) => (
            <Prompt key={action} hotkeys={hotkeys} action={action} />
          ))}
        </span>
      )}
    </p>
  );
}
