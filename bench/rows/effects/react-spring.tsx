import { animated, easings, useSpring } from '@react-spring/web';
import type { BrowserWork } from '../../harness/row.ts';
import { mountLoot, SECONDS } from './scene.tsx';

const drop = {
  from: { y: 0, scale: 0.5, opacity: 0 },
  to: { y: 60, scale: 1.2, opacity: 0.8 },
  config: { duration: SECONDS * 1000, easing: easings.easeOutSine },
};

const AnimatedDiv = animated('div');
const Loot = () => <AnimatedDiv className="loot" style={useSpring(drop)} />;

export default function mount(container: HTMLElement): BrowserWork {
  return mountLoot(container, Loot);
}
