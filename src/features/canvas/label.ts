import type { Cell } from './atlas.ts';
import type { Frame } from './hud-canvas.ts';
import type { Style } from './styles.ts';
import { createTextSprite, LINE_HEIGHT, type TextLook, type TextPass } from './text-sprite.ts';

export type TextStyle = Style<TextLook>;

/** What reads the same when it is put together from single glyphs, left to right. */
const NUMBER = /^\u200e?[+\-−]?\p{Nd}[\p{Nd}.,:/'’٫٬\u00a0\u202f]*[%!]?$/u;
/** Longer texts are cut off, since shaping takes time in proportion. */
const MAX_LENGTH = 500;

/** One text and its cells, which it looks up only when the text or the style has changed. */
export class Label {
  text = '';
  style: TextStyle | undefined = undefined;
  /** In device pixels. */
  width = 0;
  height = 0;
  private zoom = 1;
  private readonly cells: Cell[] = [];
  /** The left edge of each cell. */
  private readonly lefts: number[] = [];
  private count = 0;
  /** How many of the cells, from the first, are the outlines of digits. */
  private outlines = 0;
  private isComplete = false;

  /** Call in each frame before `draw`. A `zoom` draws the cells that much larger, for a text that is scaled up. */
  update(frame: Frame, text: string, style: TextStyle, zoom = 1): void {
    if (text === this.text && style === this.style && zoom === this.zoom && this.keepCells(frame)) return;
    this.text = text;
    this.style = style;
    this.zoom = zoom;
    this.count = this.outlines = 0;
    this.isComplete = true;
    const size = style.values.size * frame.ratio * zoom;
    this.height = Math.round(size * LINE_HEIGHT * (text.includes('\n') ? text.split('\n').length : 1)) | 0;

    if (!frame.canPaint) this.width = Math.round((text.length * size) / 2);
    else if (NUMBER.test(text)) {
      if (style.values.outlineWidth > 0 || style.values.shadows.length > 0)
        this.addRun(frame, text, 'outline');
      this.outlines = this.count;
      this.addRun(frame, text, 'fill');
    } else this.addRun(frame, [text.slice(0, MAX_LENGTH)], 'whole');
  }

  /** Places the left end of its middle line, in device pixels. */
  draw({ quads }: Frame, x: number, y: number): void {
    if (!this.isComplete) return;
    const { cells, lefts, count, outlines } = this;
    const { opacity } = quads;
    for (let index = 0; index < count; index++) {
      // An outline fades sooner, or it would darken the digit that it shows through.
      quads.opacity = index < outlines ? opacity * opacity : opacity;
      quads.add(cells[index]!, x + lefts[index]!, y + cells[index]!.top);
    }
  }

  private keepCells({ atlas }: Frame): boolean {
    for (let index = 0; index < this.count; index++) {
      const cell = this.cells[index]!;
      if (cell.isEvicted) return false;
      cell.usedAt = atlas.frame;
    }
    return this.isComplete;
  }

  private addRun(frame: Frame, pieces: Iterable<string>, pass: TextPass): void {
    let pen = 0;
    for (const piece of pieces) {
      const cell = this.cellOf(frame, piece, pass);
      if (!cell) return void (this.isComplete = false);
      cell.usedAt = frame.atlas.frame;
      this.cells[this.count] = cell;
      this.lefts[this.count++] = (Math.round(pen) | 0) + cell.left;
      pen += cell.advance;
    }
    this.width = Math.round(pen) | 0;
  }

  private cellOf({ atlas, ratio }: Frame, piece: string, pass: TextPass): Cell | undefined {
    const { cells, values } = this.style!;
    const name = `${this.zoom}${pass[0]}${piece}`;
    const known = cells.get(name);
    if (known || atlas.isFull) return known;
    return atlas.add(cells, name, createTextSprite(piece, values, ratio * this.zoom, pass));
  }
}
