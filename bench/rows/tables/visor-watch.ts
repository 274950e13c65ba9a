import { createBuilder } from 'visor-hud/compiler';
import type { NodeWork } from '../../harness/row.ts';
import { digestOutput, writeProject } from './work.ts';

export default async function setUp(folder: string): Promise<NodeWork> {
  const { source, out, change } = writeProject(folder);
  let onBuild = (): void => {};
  await createBuilder({ source, out }).watch(() => onBuild(), console.error);
  return {
    run: () =>
      new Promise<void>((resolve) => {
        onBuild = resolve;
        change();
      }),
    result: () => digestOutput(out),
  };
}
