import type { PlainTextKey } from 'visor-hud/i18n';
import { createStore } from 'zustand/vanilla';
import { askServer } from '../server/pretend-server.ts';
import { onNewGame } from './player.ts';

/** The player's words stay as typed. The fox's are keys, so that they follow the language. */
export type Line = { id: number } & ({ from: 'hero'; text: string } | { from: 'fox'; text: PlainTextKey });

const KEPT_LINES = 1000;
const REPLIES = ['chat.fox.fire', 'chat.fox.slimes', 'chat.fox.deal'] as const;

export const chat = createStore<{ lines: readonly Line[] }>(() => ({
  lines: [
    { id: 0, from: 'fox', text: 'chat.fox.hello' },
    { id: 1, from: 'fox', text: 'chat.fox.deal' },
  ],
}));
onNewGame(() => chat.setState(chat.getInitialState()));

function post(write: (id: number) => Line): void {
  chat.setState(({ lines }) => ({ lines: [...lines, write(lines.at(-1)!.id + 1)].slice(-KEPT_LINES) }));
}

export async function say(text: string): Promise<void> {
  post((id) => ({ id, from: 'hero', text }));
  await askServer(() => post((id) => ({ id, from: 'fox', text: REPLIES[id % REPLIES.length]! })));
}
