import {
  isBinaryNode,
  isCallNode,
  isIdentifierNode,
  isLiteralNode,
  isReferenceNode,
  isUnaryNode,
  parse,
  tokenize,
  type AstExpression,
} from '@borgar/fx/xlsx';
import { areaOf, isOneCell, lengthOf, type Area } from './area.ts';
import type { Book, BookSheet } from './book.ts';
import type { Formula } from './formulas.ts';
import { AGGREGATES, folded, FUNCTIONS, giveUp, OPERATORS, toNumber, type Value } from './operations.ts';
import { rangeOf, sheetsOf } from './references.ts';
import { createValueReader } from './saved-values.ts';
import { MAX_TEXT_LENGTH } from './set-cells.ts';

export type Target = Pick<Formula, 'sheet' | 'row' | 'column' | 'text'>;
type Node = AstExpression | null | undefined;

/** Cells that one patch may read, and formulas that may wait for each other. The rest are left without a result. */
const MAX_READS = 1_000_000;
const MAX_CHAIN = 100;

/** Values that some spreadsheet program may take for equal have the same key. */
const lookupKey = (value: Value): Value =>
  typeof value === 'string' ? folded(value) : Number(Number(value).toPrecision(12));

/**
 * Returns a function that calculates one of the targets, or gives undefined unless it can do so exactly. Positions
 * are those after the patch. Other cells count with their saved values.
 */
export function createEvaluator(book: Book, targets: readonly Target[]): (target: Target) => Value {
  const savedValue = createValueReader(book);
  const places = new Map(book.sheets.map((sheet) => [sheet, [] as Target[][]]));
  for (const target of targets) (places.get(target.sheet)![target.column] ??= [])[target.row] = target;
  const results = new Map<Target, Value>();
  const lookups = new Map<string, Map<Value, number>>();
  let [reads, chain] = [0, 0];

  function valueAt(sheet: BookSheet, row: number, column: number): Value {
    if (++reads > MAX_READS) giveUp();
    const target = places.get(sheet)![column]?.[row];
    return target ? (resultOf(target) ?? giveUp()) : savedValue(sheet, row, column);
  }

  function rangeIn(node: Node, { sheet: own }: Target): Area & { sheet: BookSheet } {
    if (!isReferenceNode(node)) return giveUp();
    const [sheet = giveUp(), ...others] = sheetsOf(node.value, book, own);
    return others.length > 0 ? giveUp() : { ...areaOf(rangeOf(node.value) ?? giveUp()), sheet };
  }

  /** Texts and blanks in a range are skipped. */
  function numbersIn(node: Node, target: Target): number[] {
    if (!isReferenceNode(node)) {
      const value = evaluate(node, target);
      return typeof value === 'number' ? [value] : giveUp();
    }
    const { sheet, rows, columns } = rangeIn(node, target);
    const numbers: number[] = [];
    for (let row = rows[0]; row <= rows[1] && row < sheet.content.rows.length; row++) {
      for (let column = columns[0]; column <= columns[1]; column++) {
        const value = valueAt(sheet, row, column);
        if (typeof value === 'boolean') giveUp();
        if (typeof value === 'number') numbers.push(value);
      }
    }
    return numbers;
  }

  function lookUp([keyNode, rangeNode, columnNode, isSorted]: Node[], target: Target): Value {
    const [key, position] = [evaluate(keyNode, target), toNumber(evaluate(columnNode, target))];
    const { sheet, rows, columns } = rangeIn(rangeNode, target);
    const isInRange = Number.isInteger(position) && position >= 1 && position <= lengthOf(columns);
    const hasWildcard = typeof key === 'string' && /[*?~]|^$/.test(key);
    if (!isInRange || hasWildcard || key === undefined || toNumber(evaluate(isSorted, target))) giveUp();

    const name = [sheet.part, rows, columns[0]].join();
    if (!lookups.has(name)) {
      const firstRows = new Map<Value, number>();
      for (let row = Math.min(rows[1], sheet.content.rows.length); row >= rows[0]; row--) {
        const value = valueAt(sheet, row, columns[0]);
        if (value !== undefined) firstRows.set(lookupKey(value), row);
      }
      lookups.set(name, firstRows);
    }
    const row = lookups.get(name)!.get(lookupKey(key)) ?? giveUp();
    return valueAt(sheet, row, columns[0]) === key
      ? valueAt(sheet, row, columns[0] + position - 1)
      : giveUp();
  }

  function call(name: string, nodes: Node[], target: Target): Value {
    if (name === 'ROW' && nodes.length === 0) return target.row + 1;
    if (name === 'VLOOKUP') return lookUp(nodes, target);
    if (name === 'IF') return evaluate(nodes[toNumber(evaluate(nodes[0], target)) ? 1 : 2], target);
    if (AGGREGATES[name]) return AGGREGATES[name](nodes.flatMap((node) => numbersIn(node, target)));
    return (FUNCTIONS[name] ?? giveUp())(nodes.map((node) => evaluate(node, target)));
  }

  function calculate(node: Node, target: Target): Value {
    if (isLiteralNode(node)) return node.value;
    if (isBinaryNode(node)) {
      const [left, right] = node.arguments;
      return (OPERATORS[node.operator] ?? giveUp())(evaluate(left, target), evaluate(right, target));
    }
    if (isUnaryNode(node)) {
      const value = evaluate(node.arguments[0], target);
      if (node.operator === '-') return -toNumber(value);
      return node.operator === '%' ? toNumber(value) / 100 : giveUp();
    }
    if (isCallNode(node) && isIdentifierNode(node.callee))
      return call(node.callee.name.toUpperCase(), node.arguments, target);
    const range = rangeIn(node, target);
    return isOneCell(range) ? valueAt(range.sheet, range.rows[0], range.columns[0]) : giveUp();
  }

  function evaluate(node: Node, target: Target): Value {
    const value = calculate(node, target);
    if (typeof value === 'string' && value.length > MAX_TEXT_LENGTH) giveUp();
    return typeof value === 'number' && !Number.isFinite(value) ? giveUp() : value;
  }

  function resultOf(target: Target): Value {
    if (results.has(target) || chain >= MAX_CHAIN) return results.get(target);
    // A circular reference finds this.
    results.set(target, undefined);
    chain++;
    try {
      results.set(target, evaluate(parse(tokenize(target.text)), target) ?? 0);
    } catch {
      // The formula cannot be calculated exactly, or the parser does not know its syntax. It gets no result.
    }
    chain--;
    return results.get(target);
  }

  return resultOf;
}
