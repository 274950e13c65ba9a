import { gzipSync } from 'node:zlib';
import { mapField, mapFieldInTurn } from '../../harness/field.ts';
import type { BundledFile, Row } from '../../harness/row.ts';

const REACT = /^react(-dom)?(\/|$)/;
const APPS = { visor: 'visor.tsx', peers: { 'Radix, nice-modal, sonner, zustand, date-fns': 'peers.tsx' } };

function gzipKilobytes(files: BundledFile[]): number {
  return files.reduce((sum, { content }) => sum + gzipSync(content).length, 0) / 1000;
}

export default {
  kind: 'figure',
  work: 'an app with a modal, a toast, a badge and a same-day check; script and CSS, React aside',
  unit: 'gzip kB',
  goal: 1,
  async compute({ bundle }) {
    const builds = await mapFieldInTurn(APPS, (app) => bundle(app, REACT));
    // sonner carries its CSS in its script, so only the sum compares like with like.
    const scripts = mapField(builds, (files) => files.filter(({ name }) => name.endsWith('.js')));
    return {
      ...mapField(builds, gzipKilobytes),
      details: { 'script alone': mapField(scripts, gzipKilobytes) },
    };
  },
} satisfies Row;
