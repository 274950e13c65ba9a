import { Canvas, Controls, Description, Markdown, Title, useOf } from '@storybook/addon-docs/blocks';
import type { Decorator, StoryContext } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { emitTransformCode, useEffect } from 'storybook/preview-api';
import { documentProps } from './arg-types.ts';
import { printSample } from './print-sample.ts';
import type { StoryDoc } from './types.ts';

/** Shows the first story only: several HUDs on a page would compete for keys and focus. */
function Page(): ReactElement {
  const { csfFile, preparedMeta } = useOf('meta', ['meta']);
  const { component, sample }: StoryDoc = Object.values(csfFile.stories)[0]!.parameters?.catalogue ?? {};
  const notes = [
    sample && preparedMeta.parameters.hud !== false && 'Render the example inside a `<UIStack>`.',
    component?.props.some(({ name }) => name === 'onPointerDown') &&
      'It also takes the attributes of its DOM element, such as `className` and `style`.',
  ];
  return (
    <>
      <Title />
      <Markdown>{component?.description ?? ''}</Markdown>
      <Description />
      <Canvas sourceState={sample ? 'shown' : 'none'} />
      <Markdown>{notes.filter(Boolean).join(' ')}</Markdown>
      <Controls />
    </>
  );
}

function transform(_: string, { parameters, args, initialArgs }: StoryContext): Promise<string> {
  const { sample }: StoryDoc = parameters.catalogue ?? {};
  return printSample(sample, args, initialArgs);
}

/** Keeps the Code panel up to date with the controls. */
const withSample: Decorator = (story, context) => {
  // oxlint-disable-next-line react/rules-of-hooks -- Storybook's own hook, which is for decorators
  useEffect(() => void emitTransformCode(context.id, context));
  return story();
};

export default {
  decorators: [withSample],
  argTypesEnhancers: [documentProps],
  parameters: {
    controls: { expanded: true },
    docs: { page: Page, codePanel: true, source: { type: 'code', language: 'tsx', transform } },
  },
};
