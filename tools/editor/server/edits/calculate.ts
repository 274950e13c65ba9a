import type { Type } from '../../../tables/definitions/definitions.ts';
import { shortestFloat } from '../../../tables/records/numbers.ts';
import { GROUPED_BY_POINT } from '../../../tables/records/read-number.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import type { Arithmetic } from '../../protocol.ts';
import { isInteger, targetsOf } from '../records/controls.ts';
import { isPartOfKey } from '../records/keys.ts';
import { decline } from '../refusal.ts';
import type { Contents } from '../snapshot.ts';
import { numberOf } from '../views/cells.ts';
import { indexOfRecord, type Write } from './writes.ts';

type Operation = Pick<Arithmetic, 'operator' | 'operand'>;

/** Whole numbers are calculated as fractions, which is exact for 64 bits. A half is rounded away from zero. */
function calculateInteger(value: bigint, { operator, operand }: Operation): bigint {
  const [mantissa = '', exponent] = operand.toExponential().split('e');
  const shift = Number(exponent) - (mantissa.split('.')[1]?.length ?? 0);
  const top = BigInt(mantissa.replace('.', '')) * 10n ** BigInt(Math.max(shift, 0));
  const bottom = 10n ** BigInt(Math.max(-shift, 0));
  const [dividend, divisor] = {
    '+': [value * bottom + top, bottom],
    '-': [value * bottom - top, bottom],
    '*': [value * top, bottom],
    '/': [value * bottom, top],
  }[operator] as [bigint, bigint];
  const doubled = (2n * dividend) / divisor;
  return (doubled + (doubled < 0n ? -1n : 1n)) / 2n;
}

function calculate(value: number | bigint, type: Type, operation: Operation): number | bigint {
  if (isInteger(type) && Number.isInteger(Number(value))) return calculateInteger(BigInt(value), operation);
  const [number, { operator, operand }] = [Number(value), operation];
  const exact = {
    '+': number + operand,
    '-': number - operand,
    '*': number * operand,
    '/': number / operand,
  }[operator];
  // Fifteen digits leave out the error of binary fractions, as in 0.1 + 0.2.
  const result = Number(exact.toPrecision(15));
  return type.kind === 'float' ? shortestFloat(result) : result;
}

function writeNumber(number: number | bigint, record: TableRecord, contents: Contents): string {
  const text = String(number);
  if ('tree' in record || !record.grid.sheet.delimiter) return text;
  // In CSV, the mark in 1.125 could be one that groups thousands.
  const plain = GROUPED_BY_POINT.test(text) ? `${text}0` : text;
  return contents.hasDecimalComma(record) ? plain.replace('.', ',') : plain;
}

/** Keys and references are numbers that name something, so they are left alone. */
export function calculateAll(contents: Contents, request: Arithmetic): Write[] {
  if (request.operator === '/' && request.operand === 0) decline('Nothing can be divided by 0.');
  return Array.from(new Set(request.records)).flatMap((id) => {
    const index = indexOfRecord(contents, id);
    const record = contents.records[index]!;
    const editables = contents.editablesOf(record);
    return request.fields.flatMap((field) => {
      const editable = editables.get(field);
      if (!editable || isPartOfKey(editable, contents.table) || targetsOf(editable).length > 0) return [];
      const value = numberOf(record, editable);
      if (value === undefined) return [];
      const result = calculate(value, editable.type!, request);
      if (!Number.isFinite(Number(result)))
        decline('A result is too large for its column, so nothing was changed.');
      return String(result) === String(value)
        ? []
        : { contents, index, editable, text: writeNumber(result, record, contents) };
    });
  });
}
