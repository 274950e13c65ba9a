import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildTables, type CompilerOptions } from '../../tools/entries/compiler.ts';
import { formatFault } from '../../tools/io/faults.ts';
import type { Check } from './check.ts';

export interface CorpusProject {
  project: string;
  conf: string;
  target: string;
  timeZone?: string;
  expected: string;
  tables: string[];
}

/** This project has GBK files, and lacks some of the records that its tables refer to. */
const INCOMPLETE_PROJECT = 'luban-examples';

/** Normalises white space and number formatting, but keeps the order of keys. */
const normalJson = (file: string): string => JSON.stringify(JSON.parse(readFileSync(file, 'utf8')));

export const listProjects = (corpus: string): CorpusProject[] =>
  JSON.parse(readFileSync(join(corpus, 'manifest.json'), 'utf8'));

export function optionsOf(
  corpus: string,
  { project, conf, target, timeZone, tables }: CorpusProject,
): CompilerOptions {
  const allowances = project === INCOMPLETE_PROJECT ? { only: tables, lenient: true, encoding: 'gbk' } : {};
  return { source: join(corpus, conf), target, timeZone, ...allowances };
}

function compare(corpus: string, corpusProject: CorpusProject): string[] {
  const { project, expected, tables } = corpusProject;
  const out = mkdtempSync(join(tmpdir(), 'visor-corpus-'));
  try {
    const { isOk, faults } = buildTables({ ...optionsOf(corpus, corpusProject), out });
    const firstError = faults.find(({ severity }) => severity === 'error');
    return tables.flatMap((table) => {
      if (!isOk) return `${project} ${table} was not built: ${formatFault(firstError!)}`;
      const isEqual =
        normalJson(join(out, `${table}.json`)) === normalJson(join(corpus, expected, `${table}.json`));
      return isEqual ? [] : `${project} ${table} differs from Luban's output`;
    });
  } finally {
    rmSync(out, { recursive: true });
  }
}

export const tableChecks: Check[] = [
  {
    name: 'tables/corpus',
    async run(folder) {
      const corpus = join(folder, 'tables/corpus');
      const projects = listProjects(corpus);
      return {
        total: projects.flatMap(({ tables }) => tables).length,
        mismatches: projects.flatMap((project) => compare(corpus, project)),
      };
    },
  },
];
