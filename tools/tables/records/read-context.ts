import type { Zone } from '../../../src/features/time/zone.ts';
import {
  errorAt,
  noteAt,
  warningAt,
  type Fault,
  type FaultCode,
  type SourceLocation,
} from '../../io/faults.ts';
import type { Bean, Type } from '../definitions/definitions.ts';
import { parseLocalisedNumber, type NumberReadings } from './localised-numbers.ts';
import { Notation } from './notation.ts';

/** A value in the shape that it has in the output. A whole number past 2^53 is a bigint. */
export type Value = string | number | bigint | boolean | undefined | readonly Value[] | Struct;

/** A field that is null, or could not be read, is undefined. */
export interface Struct {
  readonly [field: string]: Value;
}

/** A value that needs validation or a text key check, with its location. */
export interface PendingCheck {
  readonly type: Type;
  readonly value: Value;
  /** Set if the value is the default for a blank cell. */
  readonly isBlank: boolean;
  readonly field: string;
  readonly location: SourceLocation;
}

/**
 * Where a value is written, which decides its notation. A spreadsheet program localises a whole `cell`, and a whole
 * cell that is a list `item`. It does not change `text`: a part of a cell, JSON or a header.
 */
export type Position = 'cell' | 'item' | 'text';

/** The zone in which a project's dates are written. */
export interface SheetZone {
  readonly zone: Zone;
  /** The note that tells the user which zone is used, and why. */
  readonly zoneNote?: string;
}

export interface ReadSettings extends SheetZone {
  readonly constants: ReadonlyMap<string, string>;
  /** Whether a record with these tags is wanted. */
  keeps(tags: readonly string[]): boolean;
}

/** The state of reading a run of records. Nothing throws: a value with a fault is reported and left undefined. */
export class ReadContext {
  readonly faults: Fault[] = [];
  readonly pendingChecks: PendingCheck[] = [];
  /** The types that have held a number too large for a JavaScript `number`. */
  readonly wideTypes = new Set<Type>();
  /** The location of the value being read. It is computed lazily, since most cells need none. */
  here: () => SourceLocation = () => ({ file: '' });
  field = '';
  /** The column of the value being read, in a sheet. */
  column = 0;
  /** Off for a record that is tagged `unchecked`. */
  isChecked = true;
  /** On in Luban's layout, where `null` and `""` mean something and spaces around text are kept. */
  isLuban = true;
  /** The notation of the sheet being read. */
  notation = new Notation();
  position: Position = 'text';
  /** Set once a date has been read in the project's zone. */
  note: Fault | undefined;

  constructor(
    readonly settings: ReadSettings,
    readonly numbers = new Map<string, NumberReadings>(),
  ) {}

  /** Cached, since parsing is slow, values repeat within a sheet, and rows may be read twice. */
  parseNumber(text: string): NumberReadings {
    if (!this.numbers.has(text)) this.numbers.set(text, parseLocalisedNumber(text));
    return this.numbers.get(text)!;
  }

  fail(message: string, code: FaultCode = 'bad-value'): undefined {
    this.faults.push(errorAt(this.here(), code, this.field ? `${this.field}: ${message}` : message));
  }

  expected(what: string, found: string, advice = ''): undefined {
    return this.fail(`expected ${what}, found ${found}.${advice && ` ${advice}`}`);
  }

  warn(message: string): void {
    this.faults.push(warningAt(this.here(), 'ignored', `${this.field}: ${message}`));
  }

  /** The zone for a date that has no offset. The first such date gets a note. */
  takeZone(): Zone {
    const { zone, zoneNote } = this.settings;
    if (zoneNote) this.note ??= noteAt(this.here(), 'time-zone', zoneNote);
    return zone;
  }

  /** Must be called for every value that is read. Tracks bigints, and queues the value for validation. */
  done<Read extends Value>(type: Type, value: Read, isBlank = false): Read {
    if (typeof value === 'bigint') this.wideTypes.add(type);
    if (value !== undefined && this.isChecked && (type.validators.length > 0 || type.kind === 'text')) {
      this.pendingChecks.push({ type, value, isBlank, field: this.field, location: this.here() });
    }
    return value;
  }
}

const templates = new WeakMap<Bean, Struct>();

/**
 * Copying a template object keeps V8's fast properties. Adding many fields one by one would switch it to dictionary
 * mode.
 */
export function createStruct(bean: Bean): Record<string, Value> {
  let template = templates.get(bean);
  if (!template) {
    template = Object.fromEntries([
      ['$type', undefined],
      ...bean.fields.map(({ name }) => [name, undefined]),
    ]) as Struct;
    templates.set(bean, template);
  }
  return { ...template };
}
