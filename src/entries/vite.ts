export { visor, type VisorPluginOptions } from '../vite/plugin.ts';
