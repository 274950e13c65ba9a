import type { ArgTypesEnhancer, StrictArgTypes, StrictInputType } from 'storybook/internal/types';
import { isJson } from './print-sample.ts';
import type { PropDoc, StoryDoc } from './types.ts';

const NO_CONTROL = { control: { disable: true } };

/**
 * Lists every prop of a story's component. Only those in the story's `args` get a control, since the story
 * may set the others itself.
 */
export const documentProps: ArgTypesEnhancer = ({ parameters, initialArgs, argTypes }) => {
  const { component } = (parameters.catalogue ?? {}) as StoryDoc;
  if (!component) return argTypes;
  // oxlint-disable-next-line no-underscore-dangle -- Storybook's name for a `render` that takes args
  const args = parameters.__isArgsStory ? initialArgs : {};
  const rows: StrictArgTypes = {};
  for (const prop of component.props) {
    if (prop.isNative && !(prop.name in initialArgs)) continue;
    rows[prop.name] = {
      ...describe(prop, initialArgs[prop.name]),
      ...controlFor(prop, args[prop.name]),
      ...argTypes[prop.name],
      ...(args[prop.name] === undefined && NO_CONTROL),
    };
  }
  return { ...argTypes, ...rows };
};

function describe(prop: PropDoc, value: unknown): StrictInputType {
  const { name, description, defaultValue, isRequired, isNative } = prop;
  const nativeType = name === 'children' ? 'ReactNode' : typeof value;
  const nativeMeaning = name === 'children' ? 'Its content.' : `The element's own \`${name}\` attribute.`;
  return {
    name,
    description: isNative ? nativeMeaning : description,
    type: { name: 'other', value: prop.type, required: isRequired },
    table: {
      type: { summary: isNative ? nativeType : prop.type },
      defaultValue: { summary: defaultValue?.replaceAll('`', '') },
    },
  };
}

function controlFor({ options, type }: PropDoc, value: unknown): Partial<StrictInputType> {
  if (!isJson(value)) return NO_CONTROL;
  const isChoice =
    type !== 'ReactNode' && options.includes(value as string) && options.some((it) => typeof it === 'string');
  if (isChoice) return { options, control: { type: options.length > 4 ? 'select' : 'inline-radio' } };
  if (typeof value === 'string') return { control: { type: 'text' } };
  return { control: { type: typeof value as 'number' | 'boolean' | 'object' } };
}
