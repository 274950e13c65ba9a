import { alone } from '../hosts.ts';
import { anchors, inHud } from './in-hud.tsx';

export default inHud(anchors, alone);
