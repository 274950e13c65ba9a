import { localeKeySource, type LocalesOption } from '../locales/key-source.ts';
import {
  createTableBuilder,
  type Builder,
  type BuildResult,
  type TableBuildOptions,
} from '../tables/build.ts';
import { createTableCompiler, type Compiler } from '../tables/compiler.ts';
import type { TableOptions } from '../tables/options.ts';

export type { Fault, SourceLocation } from '../io/faults.ts';
export { buildLocales, type LocaleBuildOptions, type LocaleBuildResult } from '../locales/build.ts';
export { extractTexts, type ExtractOptions, type ExtractResult } from '../locales/extract.ts';
export { placeOf, type TableRecord } from '../tables/records/table-record.ts';
export type { Compilation, CompileInput } from '../tables/compiler.ts';
export type { Field } from '../tables/definitions/definitions.ts';
export type { Watcher } from '../io/watch-files.ts';
export type { Builder, BuildResult, Compiler };

export interface CompilerOptions extends TableOptions, LocalesOption {}
export interface BuildOptions extends TableBuildOptions, LocalesOption {}

/** Reads and checks tables, and writes nothing. */
export const createCompiler = (options: CompilerOptions): Compiler =>
  createTableCompiler(options, localeKeySource(options));

/** Builds tables on request or in watch mode. */
export const createBuilder = (options: BuildOptions): Builder =>
  createTableBuilder(options, localeKeySource(options));

/** Builds tables once. */
export const buildTables = (options: BuildOptions): BuildResult => createBuilder(options).build();
