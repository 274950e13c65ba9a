import { overThree } from './over-three.ts';
import { anchors, inHud } from './in-hud.tsx';

export default inHud(anchors, overThree);
