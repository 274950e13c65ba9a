import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeText } from '../../../io/decode.ts';
import { encodeText, encodingOf } from '../../../io/encode.ts';
import { createParsedFile, type ParsedFile } from '../../../io/files.ts';
import { splice } from '../../../io/splice.ts';
import type { SheetPatch } from '../../../sheets/changes.ts';
import { patchSheets } from '../../../sheets/patch-sheets.ts';
import { endingOf, parseSheets } from '../../../sheets/read-sheets.ts';
import type { Sheet } from '../../../sheets/sheet.ts';
import { decline } from '../refusal.ts';
import { applyChanges, isSameSheet, listChanges, unedited, type EditedSheet } from './edited-sheet.ts';

/** `null` where there is no file. */
export type Content = Buffer | null;

export interface Splice {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** One edit of a file: changes to its sheets, or to the text of JSON. */
export type Step = { readonly sheets: readonly SheetPatch[] } | Splice;

/** A version of a file in the compact form that the history and the journal keep. */
export interface Recipe {
  readonly origin: Content;
  readonly steps: readonly Step[];
}

/** Up to this many cells, a workbook with formulas is written and read again after each edit, to update their results. */
const MAX_CELLS_REREAD = 20_000;

export const isSameContent = (a: Content, b: Content): boolean =>
  a === b || (a !== null && b !== null && a.equals(b));

export const isJson = (file: string): boolean => endingOf(file) === '.json';

const countCells = (sheets: readonly Sheet[]): number =>
  sheets.reduce((sum, { rows }) => rows.reduce((count, cells) => count + (cells?.length ?? 0), sum), 0);

/** For each sheet, a number for each row that stays the same through edits. Undefined where it is not known. */
export type RowIds = readonly (readonly (number | undefined)[])[];

/** By the content of a file, and by the origin of a row that was added to it. */
const idsOfContent = new WeakMap<Buffer, RowIds>();
const idsOfAdded = new WeakMap<object, number>();
let lastRowId = 0;

/** One version of a file. It never changes, and it is parsed and turned into bytes only on demand. */
export class Draft {
  #origin?: ParsedFile;
  #edited?: readonly EditedSheet[];
  /** Set after a save: the sheets as they were written, with the later edits. */
  #shown?: readonly EditedSheet[];
  #text?: string;
  #bytes?: Buffer;
  #fromBytes?: ParsedFile;
  #parsed?: ParsedFile;

  /** `encoding` is that of a text sheet with no byte-order mark. */
  constructor(
    readonly file: string,
    readonly encoding: string | undefined,
    readonly recipe: Recipe,
  ) {}

  get exists(): boolean {
    return this.recipe.origin !== null;
  }

  /** Another version of the same file. */
  withRecipe(recipe: Recipe): Draft {
    const draft = new Draft(this.file, this.encoding, recipe);
    if (recipe.origin === this.recipe.origin) draft.#origin = this.#origin;
    return draft;
  }

  /** `rowIds` tells which of its rows are those of another version. */
  withContent(origin: Content, rowIds?: RowIds): Draft {
    if (origin && rowIds) idsOfContent.set(origin, rowIds);
    return this.withRecipe({ origin, steps: [] });
  }

  withChanges(sheets: readonly SheetPatch[]): Draft {
    for (const change of sheets.flatMap(({ changes }) => changes))
      if (change.kind === 'set' && typeof change.value === 'string') this.#checkText(change.value);
    const edited = applySteps(this.#editedSheets(), [{ sheets }]);
    const draft = this.#withStep({ sheets });
    draft.#edited = edited;
    draft.#shown = this.#shown && applySteps(this.#shown, [{ sheets }]);
    return draft;
  }

  /** For JSON. Keeps only the part that differs, so that a step in a large file stays small. */
  withText(text: string): Draft {
    const before = this.text();
    const shortest = Math.min(text.length, before.length);
    let [head, tail] = [0, 0];
    while (head < shortest && text[head] === before[head]) head++;
    while (head + tail < shortest && text.at(-1 - tail) === before.at(-1 - tail)) tail++;
    const draft = this.#withStep({
      from: head,
      to: before.length - tail,
      text: text.slice(head, text.length - tail),
    });
    draft.#text = text;
    return draft;
  }

  /** For JSON. */
  text(): string {
    return (this.#text ??= this.recipe.steps.reduce(
      (text, step) => ('from' in step ? splice(text, step.from, step.to, step.text) : text),
      decodeText(this.recipe.origin!, this.file),
    ));
  }

  bytes(): Content {
    const { origin, steps } = this.recipe;
    if (!origin || steps.length === 0) return origin;
    return (this.#bytes ??= isJson(this.file) ? this.#encodeJson(origin) : this.#patch(origin));
  }

  /** The sheets with the formulas and results that the file would hold. Throws a `FaultError` if it cannot be read. */
  sheets(): Sheet[] {
    if (!this.exists) return [];
    return (this.#hasFormulas() ? this.#parseBytes() : this.parsed()).read(parseSheets);
  }

  /** Not for JSON. */
  rowIds(): RowIds {
    const [content, sheets] = [this.recipe.origin!, this.#editedSheets()];
    if (!idsOfContent.has(content))
      idsOfContent.set(
        content,
        sheets.map(({ original }) => Array.from(original.rows, () => ++lastRowId)),
      );
    return sheets.map(({ origins }, at) =>
      origins.map((origin) => {
        if (typeof origin === 'number') return idsOfContent.get(content)![at]?.[origin];
        if (!idsOfAdded.has(origin)) idsOfAdded.set(origin, ++lastRowId);
        return idsOfAdded.get(origin);
      }),
    );
  }

  /** The file for a compiler to read. */
  parsed(): ParsedFile {
    return (this.#parsed ??= this.#parse());
  }

  /** Makes `parsed` give the results of formulas as they were written, however large the workbook. */
  showWrittenFormulas(): void {
    if (!this.#hasFormulas()) return;
    this.#parsed = this.#parseBytes();
    this.#shown = this.#parsed.read(parseSheets).map(unedited);
  }

  isSameAs(other: Draft): boolean {
    if (this.recipe === other.recipe) return true;
    const { origin } = this.recipe;
    if (!origin || origin !== other.recipe.origin) {
      const isUnedited = isJson(this.file) || this.recipe.steps.length + other.recipe.steps.length === 0;
      return isUnedited && isSameContent(this.bytes(), other.bytes());
    }
    if (isJson(this.file)) return this.text() === other.text();
    const others = other.#editedSheets();
    return this.#editedSheets().every((sheet, at) => sheet === others[at] || isSameSheet(sheet, others[at]!));
  }

  #withStep(step: Step): Draft {
    return this.withRecipe({ origin: this.recipe.origin, steps: [...this.recipe.steps, step] });
  }

  #parseOrigin(): ParsedFile {
    return (this.#origin ??= createParsedFile(this.recipe.origin!, this.file, this.encoding));
  }

  #parseBytes(): ParsedFile {
    return (this.#fromBytes ??= createParsedFile(this.bytes()!, this.file, this.encoding));
  }

  #parse(): ParsedFile {
    if (this.recipe.steps.length === 0) return this.#parseOrigin();
    if (isJson(this.file)) return this.#parseBytes();
    const sheets = (this.#shown ?? this.#editedSheets()).map(({ sheet }) => sheet);
    if (this.#hasFormulas() && countCells(sheets) <= MAX_CELLS_REREAD) return this.#parseBytes();
    return {
      read: (parser) => (parser === parseSheets ? (sheets as never) : this.#parseBytes().read(parser)),
    };
  }

  #editedSheets(): readonly EditedSheet[] {
    return (this.#edited ??= applySteps(
      this.#parseOrigin().read(parseSheets).map(unedited),
      this.recipe.steps,
    ));
  }

  /** Whether there are edits, and formulas that they may affect. */
  #hasFormulas(): boolean {
    if (this.recipe.steps.length === 0 || isJson(this.file)) return false;
    return this.#editedSheets().some(({ original }) => original.formulas);
  }

  #checkText(text: string): void {
    const isWorkbook = this.#editedSheets()[0]!.sheet.delimiter === undefined;
    if (isWorkbook || /^[ -~]*$/.test(text)) return;
    const encoding = encodingOf(this.recipe.origin!, this.encoding);
    if (!text.includes('\0') && encodeText(text, encoding)) return;
    decline(
      `This holds a character that a ${encoding.toUpperCase()} text file cannot. Remove it, or save the file as UTF-8.`,
    );
  }

  #encodeJson(origin: Buffer): Buffer {
    const mark = getBOMEncoding(origin) ? '\uFEFF' : '';
    return encodeText(mark + this.text(), encodingOf(origin)) ?? decline('This holds half of a character.');
  }

  #patch(origin: Buffer): Buffer {
    const patches = this.#editedSheets().map((edited) => ({
      sheet: edited.original.name,
      changes: listChanges(edited),
    }));
    return Buffer.from(patchSheets(origin, this.file, patches, this.encoding));
  }
}

function applySteps(sheets: readonly EditedSheet[], steps: readonly Step[]): EditedSheet[] {
  const patches = steps.flatMap((step) => ('sheets' in step ? step.sheets : []));
  return sheets.map((edited) => {
    const own = patches.filter(({ sheet }) => sheet === edited.original.name).map(({ changes }) => changes);
    return own.length > 0 ? applyChanges(edited, own) : edited;
  });
}
