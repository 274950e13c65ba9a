import { overThree } from './over-three.ts';
import { inHud, markers } from './in-hud.tsx';

export default inHud(markers, overThree);
