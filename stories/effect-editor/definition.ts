import JSON5 from 'json5';

/** The code around the data in `export const pop = defineEffect(…);`. */
const CALL = /^([^]*?\bdefineEffect\s*\()([^]*)\)[\s;]*$/;

/** Reads JSON or a JavaScript literal, alone or in a call of `defineEffect`. Throws a `SyntaxError`. */
export function parseSteps(text: string): unknown[] {
  // Spaces replace the call, so that an error's line and column match the text.
  const data = text.replace(CALL, (_, call: string, argument: string) => {
    return call.replace(/./g, ' ') + argument.replace(/,\s*$/, '');
  });
  return [JSON5.parse<unknown>(data)].flat();
}

/** JSON with one step on each line. */
export function formatSteps(steps: readonly unknown[]): string {
  // JSON would turn Infinity into null.
  const replace = (_: string, value: unknown): unknown => (value === Infinity ? 'forever' : value);
  const lines = steps.map((step) => `  ${JSON.stringify(step, replace, 1).replace(/\n\s*/g, ' ')}`);
  return `[\n${lines.join(',\n')}\n]`;
}
