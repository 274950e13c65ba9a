import { defineEffect, type EffectData } from 'visor-hud/motion';
import { readEffect } from '../../src/ui/motion/read-effect.ts';
import { parseSteps } from './definition.ts';
import { FIELDS, isDraft, readField, writeField, type Draft, type Field } from './fields.ts';

function messageOf(check: () => unknown): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return (error as Error).message.replace(/^(Visor|JSON5): /, '');
  }
}

export const syntaxProblem = (text: string): string | undefined => messageOf(() => parseSteps(text));

/** Checks the value alone, so that several fields can show their errors at once. */
export function fieldProblem(step: Draft, field: Field): string | undefined {
  const alone = writeField({}, field, readField(step, field));
  return messageOf(() => readEffect(alone))?.replace(/^\S+/, field.label);
}

export interface EffectProblem {
  /** As `defineEffect` words it. */
  message: string;
  /** The index of the step at fault, unless one of its fields shows the error. */
  step?: number;
}

export function effectProblem(steps: readonly unknown[]): EffectProblem | undefined {
  const message = messageOf(() => defineEffect(steps as EffectData));
  if (message === undefined) return undefined;
  const index = Number(/^effect\[(\d+)\]/.exec(message)?.[1]);
  const step = steps[index];
  const isAtField = isDraft(step) && FIELDS.some((field) => fieldProblem(step, field));
  return { message, step: isAtField || Number.isNaN(index) ? undefined : index };
}
