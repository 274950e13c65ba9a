import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import type { Assets } from '../../features/assets/index.ts';
import { useHud } from '../../hud/hud-context.ts';
import type { Localization } from '../../ui/i18n/types.ts';
import type { InputState } from '../../features/input/index.ts';
import type { WindowInfo } from '../../features/windows/index.ts';
import { useLatest } from '../../shared/react/use-latest.ts';
import { ClockSection } from './clock-section.tsx';
import { FramesSection } from './frames-section.tsx';
import { bindPanelKeys } from './panel-keys.ts';
import { CONTROL, Rows, Section } from './parts.tsx';
import { RedDotsSection } from './red-dots-section.tsx';

export interface InspectorProps {
  /** Adds the texts that were missing. */
  localization?: Pick<Localization, 'listMissing'>;
  /** Adds the loaded assets and their users. */
  assets?: Pick<Assets, 'list'>;
  /** Whether the panel starts open. @default false */
  defaultOpen?: boolean;
  /** The edge of the screen that it is on. @default 'right' */
  side?: 'left' | 'right';
}

const PANEL: CSSProperties = {
  position: 'absolute',
  top: 0,
  boxSizing: 'border-box',
  maxWidth: '100%',
  maxHeight: '100%',
  overflow: 'auto',
  padding: 6,
  background: '#11151ff2',
  color: '#f3f5fa',
  font: '12px/1.5 ui-monospace, monospace',
  // Readable at any scale of the HUD.
  zoom: 'calc(1 / var(--hud-scale))',
};

const windowRow =
  (prefix: string) =>
  ({ id, key, layer }: WindowInfo) =>
    [key === undefined ? id : `${id} #${key}`, `${prefix}${layer}`] as const;

function inputRows({ keyboard, pointer, gamepad, paused, device }: InputState): [string, string][] {
  const owners = Object.entries({ Keyboard: keyboard, Pointer: pointer, Gamepad: gamepad });
  return [
    ...owners.map(([name, isGames]): [string, string] => [name, isGames ? 'game' : 'HUD']),
    ['Last device', device],
    ['Game', paused ? 'asked to pause' : 'running'],
  ];
}

export function InspectorPanel({
  localization,
  assets,
  defaultOpen = false,
  side = 'right',
}: InspectorProps): ReactElement {
  const hud = useHud();
  const { windows } = hud;
  const [isOpen, setIsOpen] = useState(defaultOpen);
  const [root, setRoot] = useState<Element | null>();
  const [aside, setAside] = useState<HTMLElement | null>(null);
  const latestIsOpen = useLatest(isOpen);
  useEffect(() => {
    const state = { isOpen: () => latestIsOpen.current, setOpen: setIsOpen };
    return aside ? bindPanelKeys(aside, hud.internal.input, state) : undefined;
  }, [aside, hud, latestIsOpen]);

  const findRoot = (probe: Element | null): void => {
    if (probe) setRoot(probe.closest('[data-hud-root]'));
  };

  const panel = (
    <div data-hud-surface="" data-hud-aside="" style={{ zIndex: 2 ** 31 - 1 }}>
      <aside
        ref={setAside}
        aria-label="Visor inspector"
        dir="ltr"
        data-hud-solid=""
        style={{ ...PANEL, [side]: 0, width: isOpen ? 340 : undefined }}
      >
        <button
          type="button"
          aria-expanded={isOpen}
          aria-keyshortcuts="F6"
          title="F6 moves focus here and back"
          style={CONTROL}
          onClick={() => setIsOpen(!isOpen)}
        >
          Visor
        </button>
        {isOpen && (
          <>
            <FramesSection frames={hud.runtime.frames} />
            <Section
              title="Windows, top first"
              render={() => (
                <Rows
                  rows={[
                    ...windows.list().reverse().map(windowRow('')),
                    ...windows.queued().map(windowRow('queued for ')),
                  ]}
                />
              )}
            />
            <Section title="Input" render={() => <Rows rows={inputRows(hud.input.state)} />} />
            <ClockSection hud={hud} />
            <RedDotsSection dots={hud.redDots} />
            {localization && (
              <Section
                title="Missing texts"
                render={() => (
                  <Rows
                    rows={localization
                      .listMissing()
                      .map(({ key, language, kind }) => [key, `${kind} in ${language}`])}
                  />
                )}
              />
            )}
            {assets && (
              <Section
                title="Assets"
                render={() => (
                  <Rows
                    rows={assets
                      .list()
                      .map(({ key, status, bytes, users }) => [
                        key,
                        `${Math.ceil(bytes / 1000)} kB, ${users.join(', ') || status}`,
                      ])}
                  />
                )}
              />
            )}
          </>
        )}
      </aside>
    </div>
  );

  // A surface of its own, so that no window covers, hides or blocks it.
  return root ? createPortal(panel, root) : <span hidden ref={findRoot} />;
}
