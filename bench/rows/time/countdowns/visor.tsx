import { Countdown, createHud, UIStack } from 'visor-hud';
import 'visor-hud/styles.css';
import type { BrowserWork } from '../../../harness/row.ts';
import { Offers, start } from './offers.tsx';
import { timers } from './scene.ts';

export default function mount(container: HTMLElement): BrowserWork {
  return start(
    container,
    <UIStack hud={createHud({ timers })}>
      <Offers timer={Countdown} />
    </UIStack>,
  );
}
