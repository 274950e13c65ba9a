import type { BrowserWork } from '../../harness/row.ts';
import { OFFERS, openAndClose, SLOTS, TITLE } from './scene.ts';

const slots = SLOTS.map(
  (slot) => `<button class="slot"><i class="icon"></i><span>${slot}</span><b>x1</b></button>`,
);
const offers = OFFERS.map(
  (offer) => `<div class="offer"><span>Item ${offer}</span><button>Buy</button></div>`,
);
const SHOP =
  '<div class="backdrop"></div><div class="panel" role="dialog" aria-modal="true" aria-labelledby="title">' +
  `<h2 id="title">${TITLE}</h2>${offers.join('')}<button>Close</button></div>`;

export default function mount(container: HTMLElement): BrowserWork {
  container.innerHTML = `<div class="hud">${slots.join('')}</div>`;
  const layer = container.appendChild(document.createElement('div'));
  return openAndClose(
    () => {
      layer.innerHTML = SHOP;
      layer.querySelector('button')!.focus();
    },
    () => layer.replaceChildren(),
  );
}
