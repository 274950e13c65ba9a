import { createApi } from '../../../tools/editor/server/api.ts';
import { createWorkspace } from '../../../tools/editor/server/workspace.ts';
import type { NodeWork } from '../../harness/row.ts';
import { writeTable } from './work.ts';

/** The time includes writing the journal, and the overview that lists the faults. */
export default function setUp(folder: string): NodeWork {
  const { file, nextEdit } = writeTable(folder);
  const api = createApi(createWorkspace({ source: file }));
  let overview = api.overview({});
  return {
    run() {
      const { key, field, text } = nextEdit();
      api.edit({ table: 'item', changes: [{ record: key, field, text }] });
      overview = api.overview({});
    },
    result: () => overview.problems.map(({ location, message }) => `${location} ${message}`),
  };
}
