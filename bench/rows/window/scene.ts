import type { BrowserWork } from '../../harness/row.ts';
import './scene.css';

/** Four elements each. */
export const SLOTS = Array.from({ length: 500 }, (_, index) => index);
/** Three elements each; the title and the close button make 50. */
export const OFFERS = Array.from({ length: 16 }, (_, index) => index);
export const TITLE = 'Shop';

function readScreen(): unknown {
  const dialog = document.querySelector('[role=dialog]');
  const panel = document.querySelector('.panel');
  return {
    hudElements: document.querySelectorAll('.hud *').length,
    isHudClickable: document.elementFromPoint(20, 10)!.matches('.hud *'),
    isFocusInDialog: dialog?.contains(document.activeElement) ?? false,
    name: document.getElementById(dialog?.getAttribute('aria-labelledby') ?? '')?.textContent,
    elements: panel?.querySelectorAll('*').length,
    text: panel?.textContent,
    box: panel?.getBoundingClientRect().toJSON(),
  };
}

export function openAndClose(open: () => void, close: () => void): BrowserWork {
  return { step: (index) => (index % 2 === 0 ? open() : close()), result: readScreen };
}
