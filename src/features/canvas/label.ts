import type { Cell } from './atlas.ts';
import type { Frame } from './hud-canvas.ts';
import type { Style } from './styles.ts';
import { createTextSprite, LINE_HEIGHT, type TextLook, type TextPass } from './text-sprite.ts';

export type TextStyle = Style<TextLook>;

/** What reads the same when it is put together from single glyphs, left to right. */
const NUMBER = /^\u200e?[+\-−]?\p{Nd}[\p{Nd}.,:/'’٫٬\u00a0\u202f]*[%!]?$/u;
/** Longer texts are cut off, since shaping takes time in proportion. */
const MAX_LENGTH = 500;

/** A cell and its place in a label. They form a linked list, which touches less memory in each frame than arrays do. */
interface Piece {
  cell: Cell;
  left: number;
  isOutline: boolean;
  next: Piece | undefined;
}

/** One text and its cells, which it looks up only when the text or the style has changed. */
export class Label {
  text = '';
  style: TextStyle | undefined = undefined;
  /** In device pixels. */
  width = 0;
  height = 0;
  private zoom = 1;
  /** The pieces up to `last` are in use. Those after it are kept for a longer text. */
  private first: Piece | undefined = undefined;
  private last: Piece | undefined = undefined;
  private isComplete = false;

  /** Call in each frame before `draw`. A `zoom` draws the cells that much larger, for a text that is scaled up. */
  update(frame: Frame, text: string, style: TextStyle, zoom = 1): void {
    if (text === this.text && style === this.style && zoom === this.zoom && this.keepCells(frame)) return;
    this.text = text;
    this.style = style;
    this.zoom = zoom;
    this.last = undefined;
    this.isComplete = true;
    const size = style.values.size * frame.ratio * zoom;
    this.height = Math.round(size * LINE_HEIGHT * (text.includes('\n') ? text.split('\n').length : 1)) | 0;

    if (!frame.canPaint) this.width = Math.round((text.length * size) / 2);
    else if (NUMBER.test(text)) {
      if (style.values.outlineWidth > 0 || style.values.shadows.length > 0)
        this.addRun(frame, text, 'outline');
      this.addRun(frame, text, 'fill');
    } else this.addRun(frame, [text.slice(0, MAX_LENGTH)], 'whole');
  }

  /** Places the left end of its middle line, in device pixels. */
  draw({ quads }: Frame, x: number, y: number): void {
    if (!this.isComplete) return;
    const { opacity } = quads;
    for (let piece = this.last && this.first; piece; piece = this.after(piece)) {
      // An outline fades sooner, or it would darken the digit that it shows through.
      quads.opacity = piece.isOutline ? opacity * opacity : opacity;
      quads.add(piece.cell, x + piece.left, y + piece.cell.top);
    }
  }

  private after(piece: Piece): Piece | undefined {
    return piece === this.last ? undefined : piece.next;
  }

  private keepCells({ atlas }: Frame): boolean {
    for (let piece = this.last && this.first; piece; piece = this.after(piece)) {
      if (piece.cell.isEvicted) return false;
      piece.cell.usedAt = atlas.frame;
    }
    return this.isComplete;
  }

  private addRun(frame: Frame, texts: Iterable<string>, pass: TextPass): void {
    let pen = 0;
    for (const text of texts) {
      const cell = this.cellOf(frame, text, pass);
      if (!cell) return void (this.isComplete = false);
      cell.usedAt = frame.atlas.frame;
      this.append(cell, (Math.round(pen) | 0) + cell.left, pass === 'outline');
      pen += cell.advance;
    }
    this.width = Math.round(pen) | 0;
  }

  private append(cell: Cell, left: number, isOutline: boolean): void {
    const piece = (this.last ? this.last.next : this.first) ?? { cell, left, isOutline, next: undefined };
    piece.cell = cell;
    piece.left = left;
    piece.isOutline = isOutline;
    if (this.last) this.last.next = piece;
    else this.first = piece;
    this.last = piece;
  }

  private cellOf({ atlas, ratio }: Frame, text: string, pass: TextPass): Cell | undefined {
    const { cells, values } = this.style!;
    const name = `${this.zoom}${pass[0]}${text}`;
    const known = cells.get(name);
    if (known || atlas.isFull) return known;
    return atlas.add(cells, name, createTextSprite(text, values, ratio * this.zoom, pass));
  }
}
