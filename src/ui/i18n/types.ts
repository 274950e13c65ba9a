import type { i18n } from 'i18next';
import type { Loads } from '../../shared/loads.ts';
import type { HudStorage } from '../../shared/storage.ts';
import type { AnyKey, TextArguments, TextKey, TextValues } from './keys.ts';
import type { RichPart } from './markup.ts';
import type { MissingText } from './missing.ts';
import type { Pack } from './packs.ts';

export interface LocalizationOptions {
  /** Used when nothing else matches, and for texts that another language lacks. */
  defaultLanguage: string;
  /** BCP 47 tags. @default the default language and those of `builtIn`, or those that `i18next` has */
  languages?: readonly string[];
  /** Texts that need no loading, by language. Loaded packs override them. */
  builtIn?: Readonly<Record<string, Pack>>;
  /** Fetches one language's pack. It is not called before `loadPacks`. */
  load?: (language: string) => Promise<Pack>;
  /** The id of each key, for packs that are keyed by number. */
  ids?: Readonly<Record<string, number>>;
  /** An initialised instance that you already have, in place of `builtIn` and `load`. */
  i18next?: i18n;
  /** The player's languages, best first, for a start with no saved choice. @default navigator.languages */
  systemLanguages?: readonly string[];
  /** Where the player's choice is kept. @default localStorage */
  storage?: HudStorage;
  /** Called once for each missing text, plural form and value. @default console.warn, except in production */
  onMissing?: (missing: MissingText) => void;
  /** Called when a pack fails to load, or storage fails. @default console.error */
  onError?: (error: unknown) => void;
}

export type LoadResult = { status: 'done' } | { status: 'failed'; error: unknown };

/** `superseded`: a later switch took its place. */
export type SwitchResult = LoadResult | { status: 'superseded' };

export interface Localization {
  /** Always one of `languages`. */
  readonly language: string;
  readonly direction: 'ltr' | 'rtl';
  readonly languages: readonly string[];
  /** Increases whenever the language or its texts change. */
  readonly revision: number;
  readonly i18next: i18n;
  /** With the text to show if the key has none. */
  t(key: AnyKey, defaultValue: string, values?: TextValues): string;
  /** The first of these keys that has a text. Only the last is type-checked. */
  t<Key extends TextKey>(keys: readonly [...(string | number)[], Key], ...values: TextArguments<Key>): string;
  /** The text as a plain string. Its rich-text tags are left out. */
  t<Key extends TextKey>(key: Key, ...values: TextArguments<Key>): string;
  /** `t` with no type check, for a key that comes from a table or a server. */
  translate(key: AnyKey, values?: TextValues): string;
  /** Translates a text by its wording in the default language. */
  phrase(source: string, values?: TextValues): string;
  /** The text with its tags, for drawing it yourself. A text that has none is a string. */
  rich(key: string | number, values?: TextValues, options?: { isPhrase: boolean }): string | RichPart[];
  formatNumber(value: number | bigint, options?: Intl.NumberFormatOptions): string;
  /** Such as 1.2M or 120万, rounded towards zero. */
  formatCompact(value: number | bigint): string;
  /** Loads the current and the default language; call it again after a hot update. Never rejects. */
  loadPacks(): Promise<LoadResult>;
  /** Switches to the best match once its pack is there, and saves the choice. Never rejects. */
  setLanguage(language: string): Promise<SwitchResult>;
  /** Offers another language, from `pack` or else from `load`. For a known language, `pack` overrides its texts. */
  addLanguage(language: string, pack?: Pack): void;
  /** What texts have lacked since the packs were last loaded, oldest first. */
  listMissing(): MissingText[];
  /** Calls back when the language or its texts change. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
  /** For Visor's own parts. */
  readonly internal: { readonly loads: Loads };
  /** Stops following the i18next instance, and drops the listeners and any switch under way. */
  dispose(): void;
}
