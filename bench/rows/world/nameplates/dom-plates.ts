import type { Listener, Unit } from './scene.ts';
import './plate.css';

export interface DomPlates extends Required<Listener> {
  /** A ref that puts a unit's plate into an element. */
  mount(index: number): (parent: HTMLElement | null) => void;
  readonly elements: HTMLElement[];
}

/** Plates that are written to directly, so that no DOM peer pays for a React render. */
export function createDomPlates(units: Unit[]): DomPlates {
  const div = (className: string, textContent = ''): HTMLElement =>
    Object.assign(document.createElement('div'), { className, textContent });
  const names = units.map(({ name }) => div('plate-name', name));
  const fills = units.map(() => div('plate-fill'));
  const elements = units.map((_, index) => {
    const plate = div('plate');
    plate.append(names[index]!, fills[index]!);
    return plate;
  });
  return {
    elements,
    mount: (index) => (parent) => parent?.append(elements[index]!),
    onHealth({ health }, index) {
      fills[index]!.style.transform = `scaleX(${health})`;
    },
    onName({ name }, index) {
      names[index]!.firstChild!.nodeValue = name;
    },
  };
}
