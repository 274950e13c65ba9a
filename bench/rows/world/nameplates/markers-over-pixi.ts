import { overPixi } from '../over-pixi.ts';
import { inHud, markers } from './in-hud.tsx';

export default inHud(markers, overPixi);
