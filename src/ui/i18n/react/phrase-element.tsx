import { forwardRef, useContext, type ComponentType, type ElementType } from 'react';
import { attributeKey, TEXT_ATTRIBUTES } from '../text-attributes.ts';
import { LocalizationContext } from './localization-context.ts';

export interface PhraseElementProps {
  /** The tag or the component to render. It gets the ref and all other props. */
  element: ElementType;
  /** The texts to translate. An attribute with any other value, such as a player's name, is left as it is. */
  phrases: readonly string[];
  [prop: string]: unknown;
}

/** Translates the text attributes of an element. The `jsx` option of the Vite plugin writes it. */
export const PhraseElement = /* @__PURE__ */ forwardRef<unknown, PhraseElementProps>(
  function PhraseElement(all, ref) {
    const { element, phrases, ...props } = all as PhraseElementProps;
    // No props fit an `ElementType` once react-three-fiber has added its elements to JSX.
    const Element = element as ComponentType<Record<string, unknown>>;
    const localization = useContext(LocalizationContext)?.localization;
    for (const name of TEXT_ATTRIBUTES) {
      const text = props[name];
      if (localization && typeof text === 'string' && phrases.includes(attributeKey(text)))
        props[name] = localization.phrase(attributeKey(text));
    }
    return <Element {...props} ref={ref} />;
  },
);
