import type { BrowserWork } from '../../harness/row.ts';
import { follow, transformOf, units } from './scene.ts';

export default function mount(container: HTMLElement): BrowserWork {
  const styles = units.map(({ name }) => {
    const label = Object.assign(document.createElement('div'), { className: 'label', textContent: name });
    return container.appendChild(label).style;
  });
  return follow(container, () =>
    units.forEach((unit, index) => (styles[index]!.transform = transformOf(unit))),
  );
}
