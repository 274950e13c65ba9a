import type { i18n } from 'i18next';
import type { HudStorage } from '../core/storage.ts';
import type { TextArguments, TextKey, TextValues } from './keys.ts';
import type { Pack } from './packs.ts';

export interface LocalizationOptions {
  /** Serves when nothing else matches, and for texts that another language lacks. */
  defaultLanguage: string;
  /** BCP 47 tags. @default the default language and those of `builtIn` */
  languages?: readonly string[];
  /** Texts that need no loading, by language. Loaded packs are laid over them. */
  builtIn?: Readonly<Record<string, Pack>>;
  /** Fetches one language's pack. It is not called before `loadPacks`. */
  load?: (language: string) => Promise<Pack>;
  /** The player's languages, best first, for a start with no saved choice. @default navigator.languages */
  systemLanguages?: readonly string[];
  /** Where the player's choice is kept. @default localStorage */
  storage?: HudStorage;
  /** Hears of packs that failed and of storage faults. @default console.error */
  onError?: (error: unknown) => void;
}

export type LoadResult = { status: 'done' } | { status: 'failed'; error: unknown };

/** `superseded`: a later switch took its place. */
export type SwitchResult = LoadResult | { status: 'superseded' };

export interface Localization {
  /** Always one of `languages`. */
  readonly language: string;
  readonly languages: readonly string[];
  /** Grows whenever the language or its texts change. */
  readonly revision: number;
  readonly i18next: i18n;
  t<Key extends TextKey>(key: Key, ...values: TextArguments<Key>): string;
  /** Translates a text by its wording in the default language. */
  phrase(source: string, values?: TextValues): string;
  /** Loads the current and the default language; call it again after a hot update. Never rejects. */
  loadPacks(): Promise<LoadResult>;
  /** Switches to the best match once its pack is there, and saves the choice. Never rejects. */
  setLanguage(language: string): Promise<SwitchResult>;
  /** Calls back when the language or its texts change. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
}
