import { HudError, quote } from '../core/hud-error.ts';

/** One language's texts, by key. */
export type Pack = Readonly<Record<string, string>>;

const PLACEHOLDER = /\{\{.*?\}\}|\{(\d+)\}/g;

/** A copy in i18next's syntax. Empty texts are left out, so that they fall back. */
export function preparePack(pack: Pack, language: string): Pack {
  const refuse = (problem: string): never => {
    const fix = 'A pack is a flat object of strings, such as { "menu.play": "Play" }.';
    throw new HudError('invalid-pack', `The pack for ${quote(language)} ${problem}. ${fix}`);
  };
  if (typeof pack !== 'object' || pack === null || Array.isArray(pack)) refuse('is not an object');

  const texts = Object.entries(pack).filter(([, text]) => text !== '');
  return Object.fromEntries(
    texts.map(([key, text]) => {
      if (typeof text !== 'string') refuse(`has no string at ${quote(key)}`);
      return [key, text.replace(PLACEHOLDER, (whole, index?: string) => (index ? `{{${index}}}` : whole))];
    }),
  );
}
