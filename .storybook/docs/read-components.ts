import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { API, SymbolFlags, type Checker, type Symbol, type Type } from 'typescript/sync';
import type { ComponentDoc, PropDoc } from './types.ts';

const ROOT = resolve(import.meta.dirname, '../..');
const ENTRIES = resolve(ROOT, 'src/entries');

/** Every component and window that an entry exports, by name, as the type checker sees it. */
export function readComponents(): Map<string, ComponentDoc> {
  const api = new API({ cwd: ROOT });
  try {
    const config = resolve(ROOT, 'tsconfig.json');
    const { program, checker } = api.createSnapshot({ openProjects: [config] }).getConfiguredProject(config)!;
    const components = new Map<string, ComponentDoc>();

    for (const file of readdirSync(ENTRIES).filter((name) => name.endsWith('.ts'))) {
      const module = checker.getSymbolAtLocation(program.getSourceFile(resolve(ENTRIES, file))!)!;
      for (const exported of checker.getExportsOfModule(module)) {
        if (!/^[A-Z].*[a-z]/.test(exported.name)) continue;
        const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        if (!(symbol.flags & (SymbolFlags.Function | SymbolFlags.Variable))) continue;
        const props = readProps(checker, propsTypeOf(checker, checker.getTypeOfSymbol(symbol)));
        components.set(exported.name, { description: symbol.getDocumentationComment(checker), props });
      }
    }
    return components;
  } finally {
    api.close();
  }
}

/** A component's first parameter, or a window definition's first type argument. */
function propsTypeOf(checker: Checker, type: Type): Type {
  const [signature] = type.getCallSignatures();
  if (signature) return checker.getParameterType(signature, 0);
  return (type.isTypeReference() ? checker.getTypeArguments(type) : type.getAliasTypeArguments())[0]!;
}

const membersOf = (type: Type): readonly Type[] => (type.isUnionType() ? type.getTypes() : [type]);

function readProps(checker: Checker, type: Type): PropDoc[] {
  const props = checker.getPropertiesOfType(type).map((symbol) => readProp(checker, symbol));
  return props.sort((a, b) => Number(b.isRequired) - Number(a.isRequired));
}

function readProp(checker: Checker, symbol: Symbol): PropDoc {
  const { name, flags, declarations } = symbol;
  const isRequired = !(flags & SymbolFlags.Optional);
  // react-i18next declares the `children` of every element again.
  const isNative = declarations.some(({ path }) => /\/(@types\/react|react-i18next)\//.test(path));
  // Each element has some 270 attributes, and each question to the checker is a round trip.
  if (isNative)
    return { name, type: '', description: '', defaultValue: undefined, isRequired, isNative, options: [] };

  const type = checker.getTypeOfSymbol(symbol);
  return {
    name,
    type: checker.typeToString(type).replace(/ \| undefined$/, ''),
    description: symbol.getDocumentationComment(checker),
    defaultValue: symbol
      .getJsDocTags(checker)
      .find((tag) => tag.name === 'default')
      ?.text?.trim(),
    isRequired,
    isNative,
    options: membersOf(type).flatMap((member) =>
      member.isStringLiteralType() || member.isBooleanLiteralType() ? [member.value] : [],
    ),
  };
}
