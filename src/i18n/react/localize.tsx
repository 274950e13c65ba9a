import {
  Children,
  cloneElement,
  createElement,
  Fragment,
  isValidElement,
  type ReactElement,
  type ReactNode,
} from 'react';
import { HudError } from '../../core/hud-error.ts';
import type { PlainTextKey, TextKey, TextValuesProp } from '../keys.ts';
import { useLocalizationView } from './localization-context.ts';
import { renderRich } from './rich-text.tsx';
import { Phrase } from './text.tsx';

const WORDED = ['title', 'placeholder', 'alt', 'aria-label'] as const;
const ATTRIBUTES = [...WORDED, 'src'] as const;
const MEDIA = ['img', 'video', 'audio', 'source', 'track', 'iframe'];
const BUTTON_INPUTS = ['button', 'submit', 'reset'];
const UNWORDED_INPUTS = ['checkbox', 'radio', 'range', 'color', 'file'];

type Props = Record<string, unknown> & { children?: ReactNode };

type AttributeKeys = { [Name in (typeof ATTRIBUTES)[number]]?: PlainTextKey };

/** `title`, `placeholder`, `alt`, `aria-label` and `src` each take the key for that attribute. */
export type LocalizeProps<Key extends TextKey = TextKey> = AttributeKeys &
  TextValuesProp<NoInfer<Key>> & {
    /** The key for what the element mainly shows. */
    id?: Key;
    /** The prop that `id` fills. @default what suits the element */
    into?: string;
    children: ReactElement;
  };

/** Localises the element inside it. With no key at all, what is written in the element is taken as phrases. */
export function Localize<Key extends TextKey = never>(props: LocalizeProps<Key>): ReactElement {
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
    if (target === 'children' && takesElements) {
      const text = renderRich(localization.rich(id, values), values, [tags]);
      changes.children = replaceWords(element.props.children, text);
    } else changes[target] = localization.translate(id, values);
  } else if (Object.keys(changes).length === 0) {
    const { props: written } = element;
    for (const name of [...WORDED, mainProp(element)]) {
      const text = written[name];
      if (name !== 'src' && typeof text === 'string') changes[name] = localization.phrase(text, values);
    }
    if (takesElements && element.type !== 'textarea' && Children.toArray(written.children).some(isWords)) {
      changes.children = mapWords(written.children, (words) => <Phrase values={values}>{words}</Phrase>);
    }
  }
  return cloneElement(element, changes);
}

const isWords = (child: unknown): child is string => typeof child === 'string' && child.trim() !== '';

/** The space beside an icon is no part of the words, and stays. */
function mapWords(children: ReactNode, change: (words: string) => ReactNode): ReactNode {
  return Children.map(children, (child) => {
    if (!isWords(child)) return child;
    const [before, after] = child.split(child.trim());
    return createElement(Fragment, null, before, change(child.trim()), after);
  });
}

/** Puts the text where the first words are, so that an icon beside them stays. */
function replaceWords(children: ReactNode, text: ReactNode): ReactNode {
  if (!Array.isArray(children) || !children.some(isValidElement) || !children.some(isWords)) return text;
  const unused = [text];
  return mapWords(children, () => unused.pop());
}

function mainProp({ type, props }: ReactElement<Props>): string {
  if (type === 'input') {
    if (props.type === 'image') return 'src';
    if (BUTTON_INPUTS.includes(props.type as string)) return 'value';
    return UNWORDED_INPUTS.includes(props.type as string) ? 'aria-label' : 'placeholder';
  }
  if (type === 'textarea') return 'placeholder';
  if (MEDIA.includes(type as string)) return 'src';
  // An icon button keeps its icon.
  const children = Children.toArray(props.children);
  return children.some(isValidElement) && !children.some(isWords) ? 'aria-label' : 'children';
}
