import { UIStack } from 'visor-hud';
import { defineEffect, Effect } from 'visor-hud/motion';
import 'visor-hud/styles.css';
import type { BrowserWork } from '../../harness/row.ts';
import { mountLoot, SECONDS } from './scene.tsx';

const drop = defineEffect({ move: { y: [0, 60] }, scale: [0.5, 1.2], fade: [0, 0.8], duration: SECONDS });

const Loot = () => <Effect className="loot" effect={drop} />;

export default function mount(container: HTMLElement): BrowserWork {
  return mountLoot(container, Loot, (list) => <UIStack>{list}</UIStack>);
}
