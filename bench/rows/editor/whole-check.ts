import { createCompiler } from 'visor-hud/compiler';
import type { NodeWork } from '../../harness/row.ts';
import { writeTable } from './work.ts';

export default function setUp(folder: string): NodeWork {
  const { file, nextEdit, text } = writeTable(folder);
  const compiler = createCompiler({ source: file });
  let { faults } = compiler.compile();
  let unsaved = new Map<string, string>();
  return {
    prepare() {
      nextEdit();
      unsaved = new Map([[file, text()]]);
    },
    run: () => void ({ faults } = compiler.compile({ unsaved })),
    result: () => faults.map(({ cell, message }) => `item.csv ${cell} ${message}`),
  };
}
