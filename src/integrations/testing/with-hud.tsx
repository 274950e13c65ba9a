import { useLayoutEffect, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { useLatest } from '../../shared/react/use-latest.ts';
import { createHud, type Hud, type HudOptions } from '../../hud/create-hud.ts';
import { UIStack, type UIStackProps } from '../../hud/ui-stack.tsx';
import { createMemoryStorage } from './memory-storage.ts';

/** A story's `parameters.hud`. */
export interface HudParameters extends HudOptions {
  /** Props for the `<UIStack>`. */
  stack?: Omit<UIStackProps, 'hud' | 'children'>;
  /** Runs before the story shows: set red dots, open windows. */
  setUp?: (hud: Hud) => void;
}

/**
 * A Storybook decorator that puts each story in a `<UIStack>` with a HUD of its own.
 * A story that renders its own `<UIStack>` sets `parameters.hud` to `false`.
 */
export function withHud(
  Story: ComponentType,
  context: { id: string; parameters: { hud?: HudParameters | false } },
): ReactElement {
  if (context.parameters.hud === false) return <Story />;
  return (
    <StoryHud key={context.id} parameters={context.parameters.hud ?? {}}>
      <Story />
    </StoryHud>
  );
}

function StoryHud({
  parameters,
  children,
}: {
  parameters: HudParameters;
  children: ReactNode;
}): ReactElement | null {
  const latest = useLatest(parameters);
  const [hud, setHud] = useState<Hud>();

  useLayoutEffect(() => {
    const created = createHud({ storage: createMemoryStorage(), ...latest.current });
    latest.current.setUp?.(created);
    // oxlint-disable-next-line react/set-state-in-effect -- only an effect can dispose what it made
    setHud(created);
    return created.dispose;
  }, [latest]);

  return hud ? (
    <UIStack {...parameters.stack} hud={hud}>
      {children}
    </UIStack>
  ) : null;
}
