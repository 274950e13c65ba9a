import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A code block, and the file name at the end of the paragraph before it. */
const BLOCK = /(?:`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```$/gms;

/** Makes the edits of docs/guide.md in a starter. A diff edits its file, and any other block is the whole file. */
export function applyGuide(folder: string) {
  for (const [, file, language, code] of readFileSync('docs/guide.md', 'utf8').matchAll(BLOCK)) {
    if (language === 'sh') continue;
    if (!file) throw new Error(`The guide names no file for:\n${code}`);
    const path = join(folder, file);
    const isDiff = language === 'diff';
    writeFileSync(path, isDiff ? code.split('@@\n').reduce(applyHunk, readFileSync(path, 'utf8')) : code);
  }
}

function applyHunk(text: string, hunk: string): string {
  const linesWithout = (sign: string) =>
    hunk.replaceAll(/^(.)(.*\n)/gm, (_, mark, line) => (mark === sign ? '' : line));
  const parts = text.split(linesWithout('+'));
  if (parts.length !== 2) throw new Error(`A hunk of the guide fits in ${parts.length - 1} places:\n${hunk}`);
  return parts.join(linesWithout('-'));
}
