import { DATE_ORDERS, type DateOrder } from './dates.ts';
import type { DecimalMark } from './localised-numbers.ts';

/** What is known about how a sheet writes numbers and dates. */
export interface InferredNotation {
  /** The decimal mark that the sheet's delimiter and its words for true and false suggest. */
  readonly usualMark: DecimalMark;
  /** The decimal mark that the sheet's unambiguous numbers use. */
  readonly mark?: DecimalMark | 'both';
  /** Set if the whole of an exported sheet has been read, and only its delimiter suggests a decimal mark. */
  readonly isGuess?: boolean;
  /** For each series of dates, which share a column and a separator: the orders in which all of them are valid. */
  readonly dateOrders: ReadonlyMap<string, readonly DateOrder[]>;
}

export const isCommaSheet = ({ mark, usualMark }: InferredNotation): boolean => (mark ?? usualMark) === ',';
const isPointSheet = ({ mark, usualMark, isGuess }: InferredNotation): boolean =>
  !isGuess && (mark ?? usualMark) === '.';

/**
 * `1,200` and `03/04/2026` are ambiguous, but a program exports a whole sheet in one notation. This class infers the
 * notation from the unambiguous cells. If that changes how a cell should be read, its rows are read again.
 */
export class Notation {
  /** How many cells can be read only with this decimal mark. */
  readonly votes = { '.': 0, ',': 0 };
  /** The marks that were seen in whole-number fields, where they can only be thousands separators. */
  readonly groupingMarks = new Set<DecimalMark>();
  hasEuropeanWords = false;
  readonly #dateOrders = new Map<string, readonly DateOrder[]>();
  readonly #questions = new Map<string, (inferred: InferredNotation) => unknown>();
  readonly #inferred: InferredNotation;

  /** Without `inferred`, only the delimiter is known. */
  constructor(
    readonly delimiter?: string,
    inferred?: InferredNotation,
  ) {
    this.#inferred = inferred ?? this.#conclude();
  }

  /** The notation of a sheet, from what was seen in each of its parts. */
  static infer(delimiter: string | undefined, parts: readonly Notation[]): InferredNotation {
    const whole = new Notation(delimiter);
    for (const part of parts) {
      whole.votes['.'] += part.votes['.'];
      whole.votes[','] += part.votes[','];
      whole.hasEuropeanWords ||= part.hasEuropeanWords;
      for (const mark of part.groupingMarks) whole.groupingMarks.add(mark);
      for (const [series, orders] of part.#dateOrders)
        whole.seeDate(series, (order) => orders.includes(order));
    }
    const concluded = whole.#conclude();
    return { ...concluded, isGuess: !concluded.mark && delimiter !== undefined && !whole.hasEuropeanWords };
  }

  /**
   * Evaluates `question` with what is known so far, and keeps it for `agreesWith`. Functions with the same `name` must
   * return the same result.
   */
  ask<Answer>(name: string, question: (inferred: InferredNotation) => Answer): Answer {
    this.#questions.set(name, question);
    return question(this.#inferred);
  }

  /** Whether a comma between digits is taken for a decimal mark. */
  hasDecimalComma(): boolean {
    return this.ask('comma', isCommaSheet);
  }

  /** Whether a point is read as the decimal mark, with no doubt that it may group thousands. */
  hasDecimalPoint(): boolean {
    return this.ask('point', isPointSheet);
  }

  seeDate(series: string, fits: (order: DateOrder) => boolean): void {
    this.#dateOrders.set(series, (this.#dateOrders.get(series) ?? DATE_ORDERS).filter(fits));
  }

  /** Whether every result of `ask` would have been the same with the other notation. */
  agreesWith(other: InferredNotation): boolean {
    return Array.from(this.#questions.values()).every(
      (question) => question(this.#inferred) === question(other),
    );
  }

  #conclude(): InferredNotation {
    // Programs write semicolons in the countries that have a decimal comma.
    const usualMark = this.delimiter === ';' || this.hasEuropeanWords ? ',' : '.';
    const otherMark = usualMark === '.' ? ',' : '.';
    const [usual, other] = [this.votes[usualMark], this.votes[otherMark]];
    let mark: InferredNotation['mark'];
    // One cell may be a typo, so two are needed to override the usual mark.
    if (other > 0) mark = usual === 0 && other > 1 ? otherMark : 'both';
    else if (usual > 0 || this.groupingMarks.has(otherMark)) mark = usualMark;
    return { usualMark, mark, dateOrders: new Map(this.#dateOrders) };
  }
}
