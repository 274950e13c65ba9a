import { motion } from 'framer-motion';
import type { BrowserWork } from '../../harness/row.ts';
import { mountLoot, SECONDS } from './scene.tsx';

const initial = { y: 0, scale: 0.5, opacity: 0 };
const target = { y: 60, scale: 1.2, opacity: 0.8 };
const transition = { duration: SECONDS, ease: 'easeOut' } as const;

const Loot = () => <motion.div className="loot" initial={initial} animate={target} transition={transition} />;

export default function mount(container: HTMLElement): BrowserWork {
  return mountLoot(container, Loot);
}
