import {
  Children,
  cloneElement,
  createElement,
  Fragment,
  isValidElement,
  type ReactElement,
  type ReactNode,
} from 'react';
import { HudError, quote } from '../../../shared/hud-error.ts';
import { markWrapper } from '../../../shared/react/wrappers.ts';
import type { PlainTextKey, TextKey, TextValuesProp } from '../keys.ts';
import { TEXT_ATTRIBUTES } from '../text-attributes.ts';
import { useLocalizationView } from './localization-context.ts';
import { isText, mainProp, type Props } from './main-prop.ts';
import { renderRich } from './render-rich.tsx';
import { Phrase } from './text.tsx';

const ATTRIBUTES = [...TEXT_ATTRIBUTES, 'src'] as const;

type AttributeKeys = { [Name in (typeof ATTRIBUTES)[number]]?: PlainTextKey };

/** `title`, `placeholder`, `alt`, `aria-label` and `src` each take the key for that attribute. */
export type LocalizeProps<Key extends TextKey = TextKey> = AttributeKeys &
  TextValuesProp<NoInfer<Key>> & {
    /** The key for the element's main text. */
    id?: Key;
    /** The prop that `id` fills. @default what suits the element */
    into?: string;
    /** The one element that gets the texts. */
    children: ReactElement;
  };

/** Localises the element inside it. With no key at all, what is written in the element is taken as phrases. */
export const Localize = /* @__PURE__ */ markWrapper('plain', function Localize<
  Key extends TextKey = never,
>(props: LocalizeProps<Key>): ReactElement {
  const { id, values, into, children: element } = props;
  const { localization, tags } = useLocalizationView();
  if (!isValidElement<Props>(element)) {
    throw new HudError(
      'localize-needs-element',
      '<Localize> takes one element. For bare text, use <Phrase>.',
    );
  }

  const changes: Props = {};
  // An <option> can hold nothing but a string.
  const takesElements = element.type !== 'option' && element.type !== 'title';
  for (const name of ATTRIBUTES) {
    const key = props[name];
    if (key !== undefined) changes[name] = localization.translate(key, values);
  }

  if (id !== undefined) {
    const target = into ?? mainProp(element);
    if (target === undefined) {
      throw new HudError(
        'localize-needs-into',
        `<Localize id=${quote(id)}> cannot tell which prop of its child takes the text. Name it, as in into="label".`,
      );
    }
    if (target === 'children' && takesElements) {
      const text = renderRich(localization.rich(id, values), values, [tags]);
      changes.children = replaceText(element.props.children, text);
    } else if (target === 'content' && into === undefined) {
      changes.content = renderRich(localization.rich(id, values), values, [tags]);
    } else changes[target] = localization.translate(id, values);
  } else if (Object.keys(changes).length === 0) {
    const { props: written } = element;
    for (const name of [...TEXT_ATTRIBUTES, 'label', into ?? mainProp(element) ?? 'children']) {
      const text = written[name];
      if (name !== 'src' && typeof text === 'string') changes[name] = localization.phrase(text, values);
    }
    if (takesElements && element.type !== 'textarea' && Children.toArray(written.children).some(isText)) {
      changes.children = mapTexts(written.children, (text) => <Phrase values={values}>{text}</Phrase>);
    }
  }
  return cloneElement(element, changes);
});

/** Keeps the white space around each text, such as that beside an icon. */
function mapTexts(children: ReactNode, change: (text: string) => ReactNode): ReactNode {
  return Children.map(children, (child) => {
    if (!isText(child)) return child;
    const [before, after] = child.split(child.trim());
    return createElement(Fragment, null, before, change(child.trim()), after);
  });
}

/** Replaces the first text among the children and removes the others, so that an icon beside them stays. */
function replaceText(children: ReactNode, text: ReactNode): ReactNode {
  if (!Array.isArray(children) || !children.some(isValidElement) || !children.some(isText)) return text;
  const unused = [text];
  return mapTexts(children, () => unused.pop());
}
