import { createNumberFormat } from '../../../features/canvas/format-number.ts';
import { Label } from '../../../features/canvas/label.ts';
import { readTextLook, type TextLook } from '../../../features/canvas/text-sprite.ts';
import { invalidMarkers } from './check-options.ts';
import type { TextPart } from './options.ts';
import { ColoredState, createColorStyles, styleOf } from './colors.ts';
import { toDevice, type PartPainter } from './part.ts';

class TextState extends ColoredState<TextLook> {
  readonly label = new Label();
  /** The last number, and how it is written. */
  amount: number | bigint | undefined = undefined;
  digits = '';
}

export function createTextPainter<Item>(
  parent: Element,
  part: TextPart<Item>,
  language: string | undefined,
): PartPainter<Item, TextPart<Item>, TextState> {
  const { className = '', size, align = 'center' } = part;
  const format = createNumberFormat(language);
  const styles = createColorStyles(parent, {
    prepare(probe) {
      probe.dataset.hudMarkerText = '';
      probe.className = className;
      if (size) probe.style.fontSize = `${size}px`;
    },
    read: (css) => readTextLook(css, language),
  });
  let x = 0;
  let y = 0;

  function write(amount: number | bigint, state: TextState): string {
    if (amount === state.amount) return state.digits;
    if (typeof amount !== 'number' && typeof amount !== 'bigint') {
      throw invalidMarkers('text for an item', amount, 'a string or a number');
    }
    state.amount = amount;
    return (state.digits = format(amount));
  }

  return {
    createState: () => new TextState(),
    startFrame(frame, latest) {
      part = latest;
      x = toDevice(part.x ?? 0, frame);
      y = toDevice(part.y ?? 0, frame);
    },
    draw(frame, { item }, state) {
      const value = part.text(item);
      if (value == null || value === false || value === '') return false;
      const { label } = state;
      const text = typeof value === 'string' ? value : write(value, state);
      label.update(frame, text, styleOf(item, part.color, state, styles));
      const { width, height } = label;
      state.left = x - (align === 'center' ? width >> 1 : align === 'right' ? width : 0);
      state.top = y - (height >> 1);
      state.width = width;
      state.height = height;
      label.draw(frame, state.left, y);
      return true;
    },
    describe: (_, { label, style }) => ({ type: 'text', text: label.text, color: style!.values.color }),
    dispose: styles.dispose,
  };
}
