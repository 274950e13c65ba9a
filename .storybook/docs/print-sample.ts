import type { ArgsUse, Sample } from './types.ts';

type Args = Record<string, unknown>;

/** A sample's code, with the current value of each control that was changed. */
export async function printSample(
  sample: Sample | undefined,
  args: Args,
  initialArgs: Args,
): Promise<string> {
  if (!sample) return '// This is a tool, with no code to copy.';
  const sources = new Map(Object.entries(sample.args));
  for (const [name, value] of Object.entries(args)) {
    if (!sources.has(name) || isSame(value, initialArgs[name])) continue;
    if (value === undefined) sources.delete(name);
    else sources.set(name, JSON.stringify(value));
  }
  const code = sample.parts.map((part) => (typeof part === 'string' ? part : printArgs(part, sources)));
  const [{ format }, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/typescript'),
    import('prettier/plugins/estree'),
  ]);
  return format(code.join(''), { parser: 'typescript', plugins, singleQuote: true, printWidth: 100 });
}

/** Only JSON has a control, so an element or a function is always the initial one. */
function isSame(value: unknown, initial: unknown): boolean {
  return value === initial || !isJson(initial) || JSON.stringify(value) === JSON.stringify(initial);
}

/** Whether a control can edit the value. */
export function isJson(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'function';
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && !('$$typeof' in value) && Object.values(value).every(isJson);
}

function printArgs(use: ArgsUse, sources: Map<string, string>): string {
  if (use.as === 'value') return `(${sources.get(use.name)})`;
  if (use.as === 'object')
    return `{ ${[...sources].map(([name, source]) => `'${name}': ${source}`).join()} }`;

  const children = use.closes && sources.get('children');
  const attributes = [...sources]
    .filter(([name]) => !children || name !== 'children')
    .map(([name, source]) => printAttribute(name, source))
    .join(' ');
  if (!use.closes) return attributes;
  return children ? `${attributes}>${printChildren(children)}</${use.closes}>` : `${attributes} />`;
}

/** The content of a string literal, if it means the same in JSX. */
const plainText = (source: string): string | undefined => /^['"]([^'"\\&<>{}]*)['"]$/.exec(source)?.[1];

function printAttribute(name: string, source: string): string {
  if (source === 'true') return name;
  return plainText(source) === undefined ? `${name}={${source}}` : `${name}="${plainText(source)}"`;
}

function printChildren(source: string): string {
  return (
    /^\(\s*(<.*>)\s*\)$/s.exec(source)?.[1] ??
    (source.startsWith('<') ? source : (plainText(source) ?? `{${source}}`))
  );
}
