import { createElement, Fragment, useContext, type ReactElement, type ReactNode } from 'react';
import { AssetsContext } from '../../../features/assets/react/assets-context.ts';
import { Image } from '../../../features/assets/react/image.tsx';
import type { TextValues } from '../keys.ts';
import { ELEMENT_VALUE, type RichPart, type RichTag } from '../markup.ts';
import { placeholderValues } from '../values.ts';
import type { TagRenderer, TagRenderers } from './localization-context.ts';

// An argument may hold a value, so it is checked before it goes into a style.
const COLOR = /^(#[\da-f]{3,8}|[a-z]+|var\(--[\w-]+\))$/i;
const SIZE = /^\d{1,3}(\.\d+)?(%|em)?$/;

function Icon({ asset }: { asset: string }): ReactElement {
  const hasAssets = useContext(AssetsContext) !== undefined;
  return hasAssets ? <Image asset={asset} alt="" data-hud-icon={asset} /> : <span data-hud-icon={asset} />;
}

const BUILT_IN: TagRenderers = {
  ...Object.fromEntries(
    ['b', 'i', 'u', 's', 'strong', 'em', 'bdi'].map((name) => [
      name,
      (children: ReactNode) => createElement(name, null, children),
    ]),
  ),
  br: () => <br />,
  color: (children, color) => <span style={COLOR.test(color) ? { color } : undefined}>{children}</span>,
  size: (children, size) => (
    <span style={SIZE.test(size) ? { fontSize: Number(size) || size } : undefined}>{children}</span>
  ),
  icon: (_children, asset) => <Icon asset={asset} />,
};

type TagSets = readonly (TagRenderers | undefined)[];

/** The first of `tagSets` that has this tag draws it, or else the built-in renderer. */
export function findRenderer(name: string, tagSets: TagSets): TagRenderer | undefined {
  return [...tagSets, BUILT_IN].find((tags) => tags && Object.hasOwn(tags, name))?.[name];
}

/** A tag with no renderer shows only its content. */
export function renderRich(
  text: string | readonly RichPart[],
  values: TextValues | undefined,
  tagSets: TagSets,
): ReactNode {
  if (typeof text === 'string') return text;

  function renderTag({ name, argument, children: content }: RichTag): ReactNode {
    if (name === ELEMENT_VALUE) return placeholderValues(values!)[argument] as ReactNode;
    const children = renderRich(content, values, tagSets);
    const draw = findRenderer(name, tagSets);
    return draw ? draw(children, argument) : children;
  }

  // Keyed by name, so that an element keeps its state when a translation moves it or a value becomes empty.
  const counts = new Map<string, number>();
  const nodes = text.map((part) => {
    if (typeof part === 'string') return part;
    const name = part.name === ELEMENT_VALUE ? `{${part.argument}}` : part.name;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return <Fragment key={`${name} ${counts.get(name)}`}>{renderTag(part)}</Fragment>;
  });
  return <>{nodes}</>;
}
