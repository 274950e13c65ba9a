import { HudError, quote } from '../../shared/hud-error.ts';
import { createListeners } from '../../shared/listeners.ts';
import { createLoads } from '../../shared/loads.ts';
import { createRuntime, type Runtime } from '../../shared/runtime.ts';
import { createPacer } from './pacer.ts';
import { parseInPieces, type Row } from './parse.ts';
import { createRowPreparer } from './prepare.ts';
import { hasTextField, withNewRows } from './renew.ts';
import type { TableShape } from './schema.ts';
import { createTableBuilder } from './table.ts';
import type { Table, Tables, TablesOptions } from './types.ts';

type Extensions = Readonly<Record<string, Record<string, (row: Row) => unknown>>>;

export function createTables(options: TablesOptions, runtime: Runtime = createRuntime()): Tables {
  const { schema, source, translate, frameBudget = 4 } = options;
  if (!(frameBudget > 0))
    throw new HudError(
      'bad-frame-budget',
      `frameBudget is ${quote(frameBudget)}. Pass milliseconds above 0.`,
    );
  const extensions = (options.extend ?? {}) as Extensions;
  const loaded = new Map<string, Table>();
  /** The tables as they were parsed. `loaded` has these, or views of them with new rows. */
  const parsed = new Map<string, Table>();
  const loading = new Map<string, Promise<void>>();
  const closures = new Map<string, string[]>();
  const listeners = createListeners(runtime.report);
  const loads = createLoads(runtime.report);
  const disposal = new AbortController();
  const pace = createPacer(runtime, frameBudget, disposal.signal);
  const prepare = createRowPreparer({ schema, translate, lookUp });
  let reloading = Promise.resolve();
  let textsVersion: object | undefined;

  function lookUp(name: string, field: string, key: unknown): Row | undefined {
    const table = loaded.get(name) ?? notLoaded(name);
    return shapeOf(name).mode === 'map' ? table.get(key as string) : table.where(field, key)[0];
  }

  function shapeOf(name: string): TableShape {
    if (Object.hasOwn(schema.tables, name)) return schema.tables[name]!;
    throw new HudError(
      'unknown-table',
      `There is no table ${quote(name)}. Use one of: ${Object.keys(schema.tables).join(', ')}.`,
    );
  }

  function notLoaded(name: string): never {
    throw new HudError(
      'table-not-loaded',
      `The table ${quote(name)} is not loaded. Await load() or preload() first.`,
    );
  }

  /** The table, and all that its references can reach. */
  function closureOf(name: string): string[] {
    if (!closures.has(name)) {
      const names = new Set([name]);
      for (const each of names) for (const need of shapeOf(each).needs) names.add(need);
      closures.set(name, Array.from(names));
    }
    return closures.get(name)!;
  }

  /** Settles when the tables are disposed, even if the source never responds. */
  function readText(name: string): Promise<string> {
    const { signal } = disposal;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const stop = (): void => reject(signal.reason);
      signal.addEventListener('abort', stop);
      void (async () => source.read(name, signal))()
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', stop));
    });
  }

  /** Requests the text at once, but parses it only after `turn` has settled. */
  async function build(name: string, turn?: Promise<unknown>): Promise<Table> {
    const shape = shapeOf(name);
    const builder = createTableBuilder(name, shape);
    function* steps(text: string): Generator<void> {
      for (const rows of parseInPieces(text)) {
        for (const row of rows) builder.add(prepare(row, shape.bean, extensions[name]));
        yield;
      }
    }
    const endLoad = loads.begin();
    try {
      const [text] = await Promise.all([readText(name), turn]);
      await pace(steps(text));
      return builder.finish();
    } catch (cause) {
      disposal.signal.throwIfAborted();
      throw new HudError(
        'table-load-failed',
        `The table ${quote(name)} could not be loaded (${String(cause)}). Check that the source serves its JSON as text.`,
        { cause },
      );
    } finally {
      endLoad();
    }
  }

  /** `renewed` names the tables that keep their data but read differently. */
  function publish(tables: readonly (readonly [string, Table])[], renewed: readonly string[] = []): void {
    disposal.signal.throwIfAborted();
    for (const name of renewed) loaded.set(name, withNewRows(parsed.get(name)!));
    for (const [name, table] of tables) {
      parsed.set(name, table);
      loaded.set(name, table);
    }
    listeners.emit();
  }

  function followTexts(version: object): void {
    if (version === textsVersion || disposal.signal.aborted) return;
    textsVersion = version;
    // A computed field may translate too.
    const readsTexts = (name: string): boolean =>
      Object.hasOwn(extensions, name) ||
      (translate !== undefined && hasTextField(schema, shapeOf(name).bean));
    const renewed = Array.from(loaded.keys()).filter((name) => closureOf(name).some(readsTexts));
    for (const [name, table] of loaded) if (!renewed.includes(name)) loaded.set(name, { ...table });
    publish([], renewed);
  }

  function start(name: string, turn?: Promise<unknown>): Promise<void> {
    if (loaded.has(name)) return Promise.resolve();
    if (!loading.has(name)) {
      const load = build(name, turn).then((table) => publish([[name, table]]));
      loading.set(
        name,
        load.finally(() => loading.delete(name)),
      );
    }
    return loading.get(name)!;
  }

  const peek = (name: string): Table | undefined =>
    closureOf(name).every((each) => loaded.has(each)) ? loaded.get(name) : undefined;

  function reload(names: readonly string[] = Object.keys(schema.tables)): Promise<void> {
    // One at a time, so that an older response cannot overwrite a newer one.
    const work = reloading.then(async () => {
      names.forEach(shapeOf);
      await Promise.allSettled(names.flatMap((name) => loading.get(name) ?? []));
      const built = await Promise.all(
        names.filter((name) => loaded.has(name)).map(async (name) => [name, await build(name)] as const),
      );
      // A table that refers to a changed one reads differently too, so it gets a new identity.
      const affected = Array.from(loaded.keys()).filter((name) =>
        closureOf(name).some((each) => names.includes(each)),
      );
      publish(built, affected);
    });
    reloading = work.catch(() => {});
    return work;
  }

  const unsubscribe = source.subscribe?.((name) => {
    if (loaded.has(name) || loading.has(name)) reload([name]).catch(runtime.report);
  });

  const tables = {
    peek,
    reload,
    subscribe: listeners.add,
    internal: { followTexts, loads },
    get: (name: string) => peek(name) ?? notLoaded(name),
    async load(name: string) {
      await Promise.all(closureOf(name).map((each) => start(each)));
      return tables.get(name);
    },
    async preload(
      names: readonly string[] = Object.keys(schema.tables),
      { onProgress }: Parameters<Tables['preload']>[1] = {},
    ) {
      const all = Array.from(new Set(names.flatMap(closureOf)));
      let turn: Promise<unknown> | undefined;
      // One table that fails does not hold up the rest.
      const started = all.map((name) => {
        const load = start(name, turn);
        turn = Promise.allSettled([turn, load]);
        return load;
      });
      for (const [index, load] of started.entries()) {
        await load;
        onProgress?.({ name: all[index]!, done: index + 1, total: all.length });
      }
    },
    dispose() {
      disposal.abort(new HudError('tables-disposed', 'These tables were disposed. Create new ones.'));
      unsubscribe?.();
      listeners.clear();
      loaded.clear();
      parsed.clear();
    },
  };
  // The generated code declares the rows' types.
  return tables as unknown as Tables;
}
