import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { create } from 'zustand';
import type { BrowserWork } from '../../harness/row.ts';
import { follow, transformOf, units } from './scene.ts';

const useTransforms = create(() => ({ transforms: units.map(transformOf) }));

function Label({ index, name }: { index: number; name: string }): ReactElement {
  const transform = useTransforms(({ transforms }) => transforms[index]);
  return (
    <div className="label" style={{ transform }}>
      {name}
    </div>
  );
}

export default function mount(container: HTMLElement): BrowserWork {
  createRoot(container).render(
    units.map(({ name }, index) => <Label key={name} index={index} name={name} />),
  );
  return follow(container, () =>
    flushSync(() => useTransforms.setState({ transforms: units.map(transformOf) })),
  );
}
