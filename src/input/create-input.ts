import { listen } from '../core/listen.ts';
import type { InputStack } from '../core/ports.ts';
import type { Runtime } from '../core/runtime.ts';

export interface InputManager {
  readonly api: object;
  bindRoot(root: HTMLElement): () => void;
  dispose(): void;
}

export function createInput(stack: InputStack, _runtime: Runtime): InputManager {
  return {
    api: {},
    bindRoot: () =>
      listen(document, 'keydown', (event) => {
        if (event.key !== 'Escape' || event.repeat || event.isComposing || event.defaultPrevented) return;
        if (stack.back()) event.stopPropagation();
      }),
    dispose() {},
  };
}
