import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { quote } from '../../src/shared/hud-error.ts';
import type { Tracer } from '../io/cache/trace.ts';
import { createChecker, downgradeToWarning, type TableData } from './checks/check-tables.ts';
import { attempt, errorAt, isError, showSome, normalizeFaults, type Fault } from '../io/faults.ts';
import { createFileCache, type Files, type Unsaved } from '../io/files.ts';
import type { SourceUse } from '../io/lost-sources.ts';
import type { TextKeySource } from '../io/text-key-source.ts';
import { checkEncoding, wrongCall } from '../io/wrong-call.ts';
import { candidateFiles } from './checks/paths.ts';
import { createTagFilter, type TableOptions } from './options.ts';
import { checkDateNames } from './output/date-fields.ts';
import { CONFIG_NAMES, findConfigFile, findTarget, loadConfig, type Config } from './project/config.ts';
import { loadProject, type Project } from './project/load-project.ts';
import { readTextKeys, textInput } from './project/text-keys.ts';
import { createZoneChooser } from './project/zone.ts';
import { readRecords } from './records/read-table.ts';
import type { ReadSettings } from './records/read-context.ts';
import { contentOf } from './records/sources.ts';
import { outputName, type Declarations } from './definitions/declarations.ts';
import { resolveDefinitions, type Selection } from './definitions/resolve.ts';
import { refTargets, typesWithin, type Definitions, type Table } from './definitions/definitions.ts';

export interface CompileInput {
  /** Unsaved content to compile in place of the files on disk. */
  unsaved?: Unsaved;
  /** The keys that `text` fields may hold. */
  textKeys?: ReadonlySet<string>;
}

export interface Compilation {
  readonly schema: Definitions;
  /** The tables that were asked for. One that has not changed since the last run is the same object. */
  readonly tables: readonly TableData[];
  /** In the order of files, sheets and cells. */
  readonly faults: readonly Fault[];
  /** False if any fault is an error. */
  readonly isOk: boolean;
  /** Undefined if every group was read. */
  readonly target?: string;
  /** The source files that were read. */
  readonly sourceFiles: ReadonlySet<string>;
  /** Which of the source files, and of their sheets, hold a table. */
  readonly sources: readonly SourceUse[];
}

export interface Compiler {
  /** Reads and checks, and writes nothing. Only the files that changed since the last call are parsed again. */
  compile(input?: CompileInput): Compilation;
  /** The files and folders to watch. */
  roots(): string[];
}

/** Cached results, valid until a declaration changes. */
interface Resolved {
  readonly fingerprint: string;
  readonly schema: Definitions;
  readonly faults: readonly Fault[];
  readonly tables: Map<Table, { readonly contents: readonly object[]; readonly data: TableData }>;
}

const EMPTY: Definitions = { tables: [], beans: [], enums: [], constants: new Map() };

function select(config: Config, groups: readonly string[] | undefined, options: TableOptions): Selection {
  const all = config.groups.flatMap(({ names }) => names);
  const exportedGroups = groups ?? all;
  const defaults = config.groups.flatMap(({ names, isDefault }) => (isDefault ? names : []));
  return {
    groups: all,
    exportedGroups,
    exportsUngroupedTables: !groups?.length || groups.some((name) => defaults.includes(name)),
    variants: options.variants ?? {},
    customTags: options.customTags ?? [],
  };
}

function chooseTables(
  schema: Definitions,
  declared: Declarations,
  only: readonly string[] | undefined,
  hasNoErrors: boolean,
): Table[] {
  if (!only) return schema.tables.filter((table) => table.isExported);
  const names = declared.tables.map(outputName);
  for (const name of only) {
    // After an error, the table may be missing because of that error, so do not report it too.
    if (hasNoErrors && !names.includes(name))
      wrongCall(`There is no table ${quote(name)}. Expected some of: ${showSome(names)}.`);
    if (schema.tables.some((table) => table.output === name && !table.isExported))
      wrongCall(`The table ${quote(name)} is outside this target. Pass another --target.`);
  }
  return schema.tables.filter((table) => only.includes(table.output));
}

/** Records the files that `path` validators look for. */
function recordAssets({ pendingChecks }: TableData, folder: string, tracer: Tracer): void {
  for (const { type, value } of pendingChecks.flat()) {
    for (const validator of type.validators) {
      if (validator.kind !== 'path') continue;
      for (const file of candidateFiles(folder, validator.style, validator.pattern, value as string))
        tracer.record(['exists', file]);
    }
  }
}

/** If `tracer` is given, it records every file system access of each run. */
export function createTableCompiler(
  options: TableOptions,
  keySource: TextKeySource | undefined,
  tracer?: Tracer,
): Compiler {
  const { only, onProgress = () => {} } = options;
  const source = resolve(options.source);
  if (!existsSync(source))
    wrongCall(`${quote(options.source)} does not exist. Pass a luban.conf, a folder or a sheet.`);
  checkEncoding(options.encoding);
  const zoneOf = createZoneChooser(options.timeZone);
  const keeps = createTagFilter(options);
  const startRun = createFileCache(options.encoding);
  const check = createChecker();
  let resolved: Resolved | undefined;

  function configIn(files: Files, faults: Fault[]): Config | undefined {
    const config = attempt(faults, () => loadConfig(files, source));
    return config && { ...config, xargs: { ...config.xargs, ...options.xargs } };
  }

  function resolveCached(declarations: Declarations, selection: Selection, config: Config): Resolved {
    const fingerprint = JSON.stringify([declarations, selection, zoneOf(config).zoneNote]);
    if (resolved?.fingerprint === fingerprint) return resolved;
    const faults: Fault[] = [];
    return (resolved = {
      fingerprint,
      schema: resolveDefinitions(declarations, selection, faults),
      faults,
      tables: new Map(),
    });
  }

  function readTable(table: Table, project: Project, settings: ReadSettings, faults: Fault[]): TableData {
    const found: Fault[] = [];
    const sources = project.open(table.output, found);
    for (const fault of found) faults.push({ ...fault, table: table.output });
    const contents = sources.map(contentOf);
    const isComplete = !found.some(isError);
    const known = resolved!.tables.get(table);
    const isSame =
      known?.contents.length === contents.length &&
      contents.every((content, at) => content === known.contents[at]);
    if (isSame && known.data.isComplete === isComplete) return known.data;
    const data = { table, isComplete, ...readRecords(table.type, sources, settings, known?.data) };
    resolved!.tables.set(table, { contents, data });
    return data;
  }

  function run(
    files: Files,
    config: Config,
    input: CompileInput,
    faults: Fault[],
  ): Pick<Compilation, 'schema' | 'tables' | 'target' | 'sources'> {
    const target = options.allGroups ? undefined : findTarget(config, options.target);
    const declaredFaults: Fault[] = [];
    const project = loadProject(files, config, declaredFaults, onProgress);
    const hasNoErrors = !declaredFaults.some((fault) => isError(fault) && !fault.table);
    const { schema, faults: schemaFaults } = resolveCached(
      project.declarations,
      select(config, target?.groups, options),
      config,
    );
    if (hasNoErrors && project.declarations.tables.length === 0) {
      faults.push(
        errorAt(
          { file: source },
          'bad-schema',
          'There are no tables here. Expected a luban.conf that declares some, or xlsx, CSV or key=value files.',
        ),
      );
    }

    const chosen = chooseTables(schema, project.declarations, only, hasNoErrors);
    const referred = Array.from(typesWithin(chosen.map(({ type }) => type))).flatMap(refTargets);
    const needed = Array.from(new Set([...chosen, ...referred.map(({ table }) => table)]));
    const isRelevant = ({ table }: Fault): boolean =>
      !table || !only || only.includes(table) || needed.some(({ output }) => output === table);
    for (const fault of [...declaredFaults, ...schemaFaults].filter(isRelevant)) faults.push(fault);

    const settings = { ...zoneOf(config), keeps, constants: schema.constants };
    const all = new Map<Table, TableData>();
    needed.forEach((table, done) => {
      onProgress({ name: table.fullName, done, total: needed.length });
      all.set(table, readTable(table, project, settings, faults));
    });

    const assets = config.xargs['pathValidator.rootDir'];
    const assetFolder = assets && resolve(config.file ? dirname(config.file) : config.dataFolder, assets);
    const lubanKeys = readTextKeys(files, config, settings, faults) ?? input.textKeys;
    const textKeys = keySource ? keySource.readKeys(faults, { unsaved: input.unsaved, tracer }) : lubanKeys;
    const tables = chosen.map((table) => all.get(table)!);
    for (const data of tables) {
      if (tracer && assetFolder) recordAssets(data, assetFolder, tracer);
      for (const fault of [...checkDateNames(data.table), ...check(data, all, { assetFolder, textKeys })])
        faults.push({ ...fault, table: data.table.output });
    }
    return { schema, tables, target: target?.name, sources: project.survey() };
  }

  return {
    compile(input = {}) {
      const untraced = startRun(input.unsaved);
      const files = tracer?.trace(untraced) ?? untraced;
      tracer?.record(['names', source, CONFIG_NAMES.source]);
      const found: Fault[] = [];
      const config = configIn(files, found);
      const result = config ? run(files, config, input, found) : { schema: EMPTY, tables: [], sources: [] };
      const faults = normalizeFaults(options.lenient ? found.map(downgradeToWarning) : found);
      return { ...result, faults, isOk: !faults.some(isError), sourceFiles: new Set(files.opened.keys()) };
    },
    roots() {
      const config = configIn(createFileCache()(), []);
      const paths = config
        ? [config.data, ...config.schemaFiles.map(({ path }) => path), textInput(config)?.path]
        : [];
      if (keySource) paths.push(...keySource.roots());
      return Array.from(new Set([findConfigFile(source), ...paths].filter((path) => path !== undefined)));
    },
  };
}
