import { alone } from '../hosts.ts';
import { inHud, markers } from './in-hud.tsx';

export default inHud(markers, alone);
