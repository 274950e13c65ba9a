import type { ReactElement } from 'react';
import type { TextKey, TextValues } from '../types.ts';
import { useLocalization } from './localization-context.ts';

export interface TextProps {
  /** The text's key. */
  id: TextKey;
  values?: TextValues;
}

/** A text in the player's language, with no element around it. */
export function Text({ id, values }: TextProps): ReactElement {
  return <>{useLocalization().t(id, values)}</>;
}
