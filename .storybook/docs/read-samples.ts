import {
  parseSync,
  visitorKeys,
  type ImportDeclaration,
  type Node,
  type ObjectExpression,
  type Program,
} from 'oxc-parser';
import type { ArgsUse, Sample } from './types.ts';

export interface StoryFile {
  title: string;
  /** By export name. A story that needs a file of this repository has no sample. */
  stories: Map<string, Sample | undefined>;
}

/** Turns each story into a module of its own: its `render` and args, and the imports and declarations that they use. */
export function readSamples(path: string, source: string): StoryFile {
  const { program } = parseSync(path, source);
  const text = (node: Node): string => source.slice(node.start, node.end);
  const meta = fieldsOf(metaOf(program));
  const stories: StoryFile['stories'] = new Map();

  for (const statement of program.body) {
    if (statement.type !== 'ExportNamedDeclaration') continue;
    if (statement.declaration?.type !== 'VariableDeclaration') continue;
    for (const { id, init } of statement.declaration.declarations) {
      stories.set(namesIn(id)[0]!, init?.type === 'ObjectExpression' ? sampleOf(fieldsOf(init)) : undefined);
    }
  }
  return { title: text(meta.get('title')!).slice(1, -1), stories };

  function sampleOf(story: Map<string, Node>): Sample | undefined {
    const render = story.get('render') ?? meta.get('render');
    const component = meta.get('component');
    const takesArgs =
      !render || ('params' in render && Array.isArray(render.params) && render.params.length > 0);
    const args = takesArgs ? [...fieldsOf(meta.get('args')), ...fieldsOf(story.get('args'))] : [];
    const values = [...new Map(args)].filter(([, value]) => text(value) !== 'undefined');
    const isSpy = (value: Node): boolean => text(value) === 'fn()';

    const roots = [
      render ?? component!,
      ...values.map(([, value]) => value).filter((value) => !isSpy(value)),
    ];
    const { statements, names } = dependenciesOf(program, roots);
    const imports = statements.filter((statement) => statement.type === 'ImportDeclaration');
    if (imports.some((statement) => statement.source.value.startsWith('.'))) return undefined;

    const head = [
      imports.map((statement) => importOnly(statement, names, text)).join('\n'),
      ...statements.filter((statement) => statement.type !== 'ImportDeclaration').map(text),
      'export function Example() ',
    ].join('\n\n');
    const tag = component ? text(component) : '';
    const body = render
      ? bodyOf(render, source)
      : [`{ return <${tag} `, { as: 'attributes', closes: tag } as const, '; }'];
    return {
      parts: [head, ...body],
      args: Object.fromEntries(
        values.map(([name, value]) => [name, isSpy(value) ? 'console.log' : text(value)]),
      ),
    };
  }
}

function metaOf(program: Program): Node | undefined {
  const exported = program.body.find(
    (statement) => statement.type === 'ExportDefaultDeclaration',
  )?.declaration;
  if (exported?.type !== 'Identifier') return exported;
  const declared = program.body.flatMap((it) => (it.type === 'VariableDeclaration' ? it.declarations : []));
  return declared.find(({ id }) => id.type === 'Identifier' && id.name === exported.name)?.init ?? undefined;
}

/** The values of an object literal, by key. */
function fieldsOf(node: Node | undefined): Map<string, Node> {
  if (node?.type === 'TSSatisfiesExpression') return fieldsOf(node.expression);
  const properties: ObjectExpression['properties'] = node?.type === 'ObjectExpression' ? node.properties : [];
  return new Map(
    properties.flatMap((property) => {
      if (property.type !== 'Property') return [];
      const { key, value } = property;
      return [[key.type === 'Literal' ? String(key.value) : (key as { name: string }).name, value]];
    }),
  );
}

/** Leaves out the keys of properties and the names of attributes, which refer to nothing. */
function childrenOf(node: Node): Node[] {
  const fields = node as unknown as Record<string, Node | Node[] | null>;
  const keys = visitorKeys[node.type]!.filter((key) => fields.computed || !['key', 'property'].includes(key));
  if (node.type === 'JSXAttribute') return node.value ? [node.value] : [];
  return keys.flatMap((key) => fields[key] ?? []).filter(Boolean);
}

function namesIn(node: Node): string[] {
  const own = node.type === 'Identifier' || node.type === 'JSXIdentifier' ? [node.name] : [];
  // An identifier's children are its type annotation.
  return [...own, ...childrenOf(node).flatMap(namesIn)];
}

function namesDeclaredBy(statement: Node): string[] {
  if (statement.type === 'ImportDeclaration') return statement.specifiers.map(({ local }) => local.name);
  if (statement.type === 'VariableDeclaration')
    return statement.declarations.flatMap(({ id }) => namesIn(id).slice(0, 1));
  return 'id' in statement && statement.id ? namesIn(statement.id) : [];
}

/** The top-level statements that `roots` use, directly or not, in the file's order. */
function dependenciesOf(program: Program, roots: Node[]): { statements: Node[]; names: Set<string> } {
  // The name of a render function is only there for the rules of hooks.
  const names = new Set(
    roots.flatMap((root) => namesIn(root.type === 'FunctionExpression' ? root.body! : root)),
  );
  const used = new Set<Node>();
  // A Set's iterator also visits what is added meanwhile.
  for (const name of names) {
    const statement = program.body.find((it) => namesDeclaredBy(it).includes(name));
    if (!statement) continue;
    used.add(statement);
    if (statement.type !== 'ImportDeclaration') for (const next of namesIn(statement)) names.add(next);
  }
  return { statements: program.body.filter((statement) => used.has(statement)), names };
}

function importOnly(statement: ImportDeclaration, names: Set<string>, text: (node: Node) => string): string {
  const kept = statement.specifiers.filter(({ local }) => names.has(local.name)).map(text);
  return text(statement).replace(/\{.*\}/s, `{ ${kept.join(', ')} }`);
}

/** The body of a render function as a block, split where it uses `args`. */
function bodyOf(render: Node, source: string): Sample['parts'] {
  const { body } = render as { body: Node };
  const parts: Sample['parts'] = [];
  let position = body.start;

  function cut(start: number, end: number, use: ArgsUse): void {
    parts.push(source.slice(position, start), use);
    position = end;
  }

  function visit(node: Node, parent?: Node): void {
    if (node.type === 'JSXSpreadAttribute' && isArgs(node.argument) && parent?.type === 'JSXOpeningElement') {
      const isLast = parent.selfClosing && parent.attributes.at(-1) === node;
      const closes = isLast ? source.slice(parent.name.start, parent.name.end) : undefined;
      cut(node.start, isLast ? parent.end : node.end, { as: 'attributes', closes });
    } else if (node.type === 'MemberExpression' && isArgs(node.object)) {
      cut(node.start, node.end, { as: 'value', name: namesIn(node.property)[0]! });
    } else if (isArgs(node)) cut(node.start, node.end, { as: 'object' });
    else for (const child of childrenOf(node)) visit(child, node);
  }

  visit(body);
  parts.push(source.slice(position, body.end));
  return body.type === 'BlockStatement' ? parts : ['{ return (', ...parts, '); }'];
}

const isArgs = (node: Node): boolean => node.type === 'Identifier' && node.name === 'args';
