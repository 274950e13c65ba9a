import {
  forwardRef,
  useContext,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type HTMLAttributes,
  type ReactNode,
} from 'react';
import { dropFocus } from '../../../shared/focus.ts';
import { undoAll } from '../../../shared/listen.ts';
import { createListeners, type Listeners } from '../../../shared/listeners.ts';
import { useLabel } from '../../../shared/react/labels-context.ts';
import { ShownContext, useIsShown } from '../../../shared/react/shown-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { focusedElement } from '../../../shared/tree.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import type { ActiveScope } from '../../../features/input/scopes.ts';
import { watchBox } from '../../../features/layout/watch-box.ts';
import { UILayer } from '../../../features/windows/react/ui-layer.tsx';
import {
  LayerParentContext,
  PhaseContext,
  StackContext,
} from '../../../features/windows/react/window-contexts.ts';
import { Button } from '../controls/button.tsx';
import { visibleBox } from '../overlay/boxes.ts';
import { describe } from '../overlay/describe.ts';
import { createPlacer, type Side } from '../overlay/place-beside.ts';
import { confineInput, controlsOf, offerSkip, SKIP, type AllowedActions } from './confine-input.ts';
import { cutHole } from './cut-hole.ts';
import { withLabel, type SpotlightTarget } from './find-target.ts';
import { useReturnedFocus } from './use-returned-focus.ts';
import { useTarget } from './use-target.ts';
import { watchPress } from './watch-press.ts';

interface HintProps extends HTMLAttributes<HTMLDivElement> {
  /** Where the hint goes if there is room. @default 'bottom' */
  side?: Side;
  /** The target was clicked, tapped or pressed, and has done its own work. For a slider or a select: its value changed. */
  onPress?: (action?: string) => void;
  /** The hotkey actions that still work. Each counts as a press, and `onPress` gets its name. @default [] */
  actions?: readonly string[];
  /** Sets `hud.input.state.paused` while the spotlight shows. @default false */
  pausesGame?: boolean;
  /** Adds a button that goes on, for a step that only shows something. */
  onNext?: () => void;
  /** Adds a button that leaves the tutorial. Escape and the pad's back button lead to it. */
  onSkip?: () => void;
  /** The text of the Next button. @default the HUD's label `next` */
  nextLabel?: ReactNode;
  /** The text of the Skip button. @default the HUD's label `skip` */
  skipLabel?: ReactNode;
  /** What screen readers call the hint. @default the HUD's label `tutorial` */
  label?: string;
}

export interface SpotlightProps extends HintProps {
  /** The element that it points at, such as a CSS selector or a ref. */
  target: SpotlightTarget;
  /** Milliseconds for which it blocks input while the target is missing, covered or disabled. @default 1000 */
  patience?: number;
  /** Called when `patience` has run out and input is free again. The spotlight returns when the target does. */
  onLost?: () => void;
  /** The name of the layer that it is drawn on. @default 'guide' */
  layer?: string;
}

const HINT_GAP = 20;

/** A scope of its own, which takes no input, so that the game does not resume between two steps. */
const createPause = (): ActiveScope => ({
  pausesGame: true,
  height: () => -1,
  takesBack: () => false,
  back() {},
});

/** Dims the HUD and the game but for one target, which alone takes input, and shows its children as a hint. */
export const Spotlight = /* @__PURE__ */ forwardRef<HTMLDivElement, SpotlightProps>(function Spotlight(
  { target, patience = 1000, onLost, layer = 'guide', ...hint },
  ref,
) {
  const input = useRequiredContext(InputContext, '<Spotlight>');
  const { layers } = useRequiredContext(StackContext, '<Spotlight>');
  const { rank } = useRequiredContext(LayerParentContext, '<Spotlight>');
  // A spotlight of the main HUD stays visible over a full-screen page. One in a window is hidden with it.
  const phase = useContext(PhaseContext);
  const isShown = (useIsShown() && phase === 'shown') || phase === undefined;

  const [boxes] = useState(() => createListeners<DOMRect>(input.routing.runtime.report));
  const id = useId();
  const zIndex = layers.zIndex(layer, rank);
  const needsPress = hint.onNext === undefined;
  const targetState = useTarget(input, {
    id,
    target,
    patience,
    needsPress,
    isShown,
    zIndex,
    onBox: boxes.emit,
    onLost,
  });
  if (targetState === 'lost' || targetState === 'cooling') return null;

  const element = targetState === 'waiting' ? undefined : targetState;
  return (
    <ShownContext.Provider value>
      <UILayer layer={layer}>
        <Step {...hint} ref={ref} owner={id} input={input} target={element} boxes={boxes} />
      </UILayer>
    </ShownContext.Provider>
  );
});

interface StepProps extends HintProps {
  owner: string;
  input: InputManager;
  target: HTMLElement | undefined;
  /** Where the target is on screen. */
  boxes: Listeners<DOMRect>;
}

const Step = /* @__PURE__ */ forwardRef<HTMLDivElement, StepProps>(function Step(props, forwardedRef) {
  const { owner, input, target, boxes, onPress, onNext, onSkip, children, ...rest } = props;
  const { side = 'bottom', actions = [], pausesGame, label, nextLabel, skipLabel, ...element } = rest;
  const words = {
    tutorial: useLabel('tutorial', 'Tutorial'),
    next: useLabel('next', 'Next'),
    skip: useLabel('skip', 'Skip'),
  };
  const shade = useRef<HTMLDivElement>(null);
  const ring = useRef<HTMLDivElement>(null);
  const hint = useRef<HTMLDivElement>(null);
  const textId = useId();
  const latest = useLatest({ onPress, actions });
  useImperativeHandle(forwardedRef, () => hint.current!);

  useLayoutEffect(() => {
    if (!target) return void (shade.current!.style.clipPath = '');
    const place = createPlacer(hint.current!, side, HINT_GAP);
    function follow(box = visibleBox(withLabel(target!))): void {
      cutHole(shade.current!, ring.current!, target!, box);
      place(box);
    }
    follow();
    return undoAll(boxes.add(follow), watchBox(hint.current!, follow));
  }, [target, side, boxes]);

  useLayoutEffect(() => target && describe(target, textId), [target, textId]);
  useLayoutEffect(
    () => target && watchPress(target, input.routing.runtime.frames, () => latest.current.onPress),
    [input, target, latest],
  );
  useLayoutEffect(() => (pausesGame ? input.scopes.add(createPause()) : undefined), [input, pausesGame]);

  useReturnedFocus(input, target);
  const hasNext = onNext !== undefined;
  // Held controls are checked as a scope is added, so a step with other actions adds a new one.
  const actionNames = actions.join();
  useLayoutEffect(() => {
    const allowed: AllowedActions = {
      ofStep: latest.current.actions,
      list: () => (target ? latest.current.actions : []),
      onUse: (action) => latest.current.onPress?.(action),
    };
    // With nothing to press, the step is one to be played, such as "walk here": the game keeps its keys.
    const ways = [target, hint.current!].flatMap(controlsOf);
    const isForGame = target && ways.every((way) => way.matches(SKIP));
    if (!isForGame) return confineInput(input, hint.current!, target, allowed);
    if (!input.routing.isBlocked() && input.routing.isInHud(focusedElement())) dropFocus();
    return offerSkip(input, hint.current!, allowed);
  }, [input, target, hasNext, actionNames, latest]);

  return (
    <div data-hud-spotlight={owner} data-hud-through="" data-state={target ? 'shown' : 'waiting'}>
      <div ref={shade} data-hud-spotlight-shade="" onMouseDown={(event) => event.preventDefault()} />
      <div ref={ring} data-hud-spotlight-ring="" />
      <div
        {...element}
        ref={hint}
        role="dialog"
        aria-label={label ?? words.tutorial}
        aria-describedby={textId}
        tabIndex={-1}
        data-hud-spotlight-hint=""
      >
        <div id={textId} aria-live="polite">
          {children}
        </div>
        {target && (onSkip ?? onNext) && (
          <div data-hud-spotlight-actions="">
            {onNext && (
              <Button variant="primary" onClick={() => onNext()}>
                {nextLabel ?? words.next}
              </Button>
            )}
            {onSkip && (
              <Button data-hud-spotlight-skip="" onClick={() => onSkip()}>
                {skipLabel ?? words.skip}
              </Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
});
