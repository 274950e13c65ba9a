import { createRoot } from 'react-dom/client';
import { createHud, defineWindow, UIStack } from 'visor-hud';
import 'visor-hud/styles.css';
import type { BrowserWork } from '../../harness/row.ts';
import { openAndClose, TITLE } from './scene.ts';
import { MainHud, Offers } from './views.tsx';

const Shop = defineWindow({
  id: 'shop',
  modal: true,
  component: ({ win }) => (
    <div className="panel">
      <h2>{TITLE}</h2>
      <Offers />
      <button onClick={() => win.close()}>Close</button>
    </div>
  ),
});

export default function mount(container: HTMLElement): BrowserWork {
  const hud = createHud();
  createRoot(container).render(
    <UIStack hud={hud}>
      <MainHud />
    </UIStack>,
  );
  return openAndClose(
    () => void hud.windows.open(Shop),
    () => hud.windows.close(Shop),
  );
}
