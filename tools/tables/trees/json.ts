import { printParseErrorCode, visit } from 'jsonc-parser';
import { decodeText } from '../../io/decode.ts';
import { refuse, show } from '../../io/faults.ts';
import { checkIntact } from '../../io/intact.ts';
import { MAX_DEPTH, TOO_DEEP } from '../../io/limits.ts';
import { TreeError, type Tree } from './tree.ts';

/** Allows comments and trailing commas. Unlike `JSON.parse`, it keeps positions and every digit. */
export function parseJson(text: string): Tree {
  const top: Tree[] = [];
  const open: { items: Tree[]; tree?: Tree; keys?: Set<string> }[] = [{ items: top }];
  let key: string | undefined;

  function add(tree: Tree): void {
    open.at(-1)!.items.push(tree);
    key = undefined;
  }

  const begin = (kind: 'array' | 'object') => (start: number, _length: number, line: number) => {
    if (open.length > MAX_DEPTH) throw new TreeError(TOO_DEEP, line + 1);
    const items: Tree[] = [];
    const tree = { kind, text: '', items, key, line: line + 1, start, end: start };
    add(tree);
    open.push({ items, tree, keys: new Set() });
  };
  const end = (offset: number): void => void (open.pop()!.tree!.end = offset + 1);

  visit(
    text,
    {
      onArrayBegin: begin('array'),
      onObjectBegin: begin('object'),
      onArrayEnd: end,
      onObjectEnd: end,
      onObjectProperty(name, _offset, _length, line) {
        const keys = open.at(-1)!.keys!;
        if (keys.has(name)) throw new TreeError(`The key ${show(name)} is there twice.`, line + 1);
        keys.add((key = name));
      },
      onLiteralValue(value: string | number | boolean | null, start, length, line) {
        const kind = value === null ? 'null' : (typeof value as 'string' | 'number' | 'boolean');
        add({
          kind,
          text: kind === 'number' ? text.slice(start, start + length) : String(value),
          key,
          line: line + 1,
          start,
          end: start + length,
        });
      },
      onError(code, _offset, _length, line, character) {
        const problem = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        throw new TreeError(`This is not JSON: ${problem} at character ${character + 1}.`, line + 1);
      },
    },
    { allowTrailingComma: true },
  );
  return top[0]!;
}

export function parseJsonFile(text: string, file: string): Tree {
  try {
    return parseJson(text);
  } catch (error) {
    if (!(error instanceof TreeError)) throw error;
    return refuse(
      { file, line: error.line },
      error.message === TOO_DEEP ? 'over-limit' : 'unreadable',
      error.message,
    );
  }
}

export function readJson(bytes: Uint8Array, file: string): Tree {
  const text = decodeText(bytes, file);
  checkIntact(text, file);
  return parseJsonFile(text, file);
}
