import { createContext, useContext, type ReactNode } from 'react';
import { TextsVersionContext } from './language-context.ts';

/** A built-in word, or a function that returns it. A function is called again when the language changes. */
export type Label<Text = string, Values extends unknown[] = []> = Text | ((...values: Values) => Text);

/** The words that Visor's own widgets show or give to screen readers. A widget's own prop overrides its word. */
export interface HudLabels {
  /** The confirming button of an alert or a question. @default 'OK' */
  ok?: Label<ReactNode>;
  /** The other button of a question. @default 'Cancel' */
  cancel?: Label<ReactNode>;
  /** A window's close button. @default 'Close' */
  close?: Label;
  /** The grip of a draggable window. @default 'Move' */
  move?: Label;
  /** The spinner of a window that is loading. @default 'Loading' */
  loading?: Label;
  /** The button that ends a tutorial. @default 'Skip' */
  skip?: Label<ReactNode>;
  /** The button that goes to a tutorial's next step. @default 'Next' */
  next?: Label<ReactNode>;
  /** A tutorial's hint. @default 'Tutorial' */
  tutorial?: Label;
  /** A slot whose item can be moved. @default 'Press to pick up' */
  pickUp?: Label;
  /** The same, if the slot also has `onClick`. @default 'Hold to pick up' */
  holdToPickUp?: Label;
  /** A slot that can take the item in hand. @default 'Press to place here' */
  place?: Label;
  /** A stepper's plus button. @default 'Increase' */
  increase?: Label;
  /** A stepper's minus button. @default 'Decrease' */
  decrease?: Label;
  /** A binding field that waits for a key or a button. A function gets the device. @default 'Press a key' or 'Press a button' */
  listening?: Label<string, [device: 'keyboard' | 'gamepad']>;
  /** A binding field whose action has no binding. @default 'Not set' */
  unbound?: Label;
  /** A binding field whose new binding belongs to another action. A function gets that action's name. @default 'Already used for …' */
  conflict?: Label<string, [action: string]>;
  /** A binding field that gave its old binding to another action. A function gets that action's name. @default 'Swapped with …' */
  swapped?: Label<string, [action: string]>;
}

type Given<Name extends keyof HudLabels> = Exclude<HudLabels[Name], undefined>;
type LabelFunction<Name extends keyof HudLabels> = Extract<Given<Name>, (...values: never[]) => unknown>;

export const LabelsContext = /* @__PURE__ */ createContext<HudLabels>({});

/** The HUD's word of this name, or else the widget's English one. `values` go to a label that is a function. */
export function useLabel<Name extends keyof HudLabels>(
  name: Name,
  english: string,
  ...values: Parameters<LabelFunction<Name>>
): ReturnType<LabelFunction<Name>> {
  // Read only to render again when the texts change.
  useContext(TextsVersionContext);
  const label: unknown = useContext(LabelsContext)[name];
  return (typeof label === 'function' ? label(...values) : label) ?? english;
}
