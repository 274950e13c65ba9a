import type { TableNamed } from 'visor-hud';
import type { Quests } from '../generated/types.ts';

export type Quest = Quests;

/** They come round again, so there always is one. */
export const questAfter = ({ rows }: TableNamed<'quests'>, finished: number): Quest =>
  rows[finished % rows.length]!;
