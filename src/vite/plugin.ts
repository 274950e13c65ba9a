import type { Plugin } from 'vite';
import type { BuildOptions } from '../compiler/build.ts';
import { tablesPlugin } from './tables-plugin.ts';

export interface VisorPluginOptions {
  /** Builds the config tables, and again whenever a sheet is saved. Paths are relative to Vite's root. */
  tables?: BuildOptions;
}

export function visor({ tables }: VisorPluginOptions): Plugin[] {
  return tables ? [tablesPlugin(tables)] : [];
}
