// The reference of the config, from the types that the package publishes and their doc comments.
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { code, prose, table } from './markdown.mjs';

const SOURCE = fileURLToPath(new URL('../../packages/contracts/src/config.ts', import.meta.url));
const program = ts.createProgram([SOURCE], {
  strict: true,
  types: [],
  lib: ['lib.es2022.d.ts'],
  module: ts.ModuleKind.NodeNext,
});
const checker = program.getTypeChecker();

const partsOf = (type) =>
  (type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));

const isObject = (type) => !!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));

/** What a key holds, in YAML's terms. */
function kindOf(type) {
  if (type.flags & ts.TypeFlags.BooleanLiteral) return code(checker.typeToString(type));
  if (type.isLiteral()) return code(type.value);
  if (checker.isArrayLikeType(type)) return 'list';
  if (isObject(type)) return 'map';
  if (type.flags & ts.TypeFlags.Number) return 'number';
  return type.flags & ts.TypeFlags.StringLike ? 'text' : 'any value';
}

function* keysOf(type, path) {
  for (const part of partsOf(type).filter(isObject)) {
    const item = checker.isArrayLikeType(part) && part.getNumberIndexType();
    const named = part.getStringIndexType();
    if (item) yield* keysOf(item, `${path}[]`);
    else if (named) yield* keysOf(named, `${path}.NAME`);
    else for (const property of part.getProperties()) yield* keyOf(property, path);
  }
}

function* keyOf(property, parent) {
  const type = checker.getTypeOfSymbol(property);
  const path = parent ? `${parent}.${property.name}` : property.name;
  const written = property.declarations?.[0]?.type?.getText();
  const kinds = ['Duration', 'Size'].includes(written)
    ? [written.toLowerCase()]
    : [...new Set(partsOf(type).map(kindOf))];
  const required = property.flags & ts.SymbolFlags.Optional ? '' : 'Required. ';
  const comment = ts.displayPartsToString(property.getDocumentationComment(checker));
  yield { path, kind: kinds.join(', '), meaning: prose(required + comment) };
  yield* keysOf(type, path);
}

export function configPage() {
  const module = checker.getSymbolAtLocation(program.getSourceFile(SOURCE));
  const root = checker.getExportsOfModule(module).find(({ name }) => name === 'CountersignConfig');
  const sections = new Map([['Top level', new Map()]]);
  for (const { path, kind, meaning } of keysOf(checker.getDeclaredTypeOfSymbol(root), '')) {
    const [, top, rest] = /^(\w+(?:\.NAME|\[\])?)\.(.+)$/.exec(path) ?? [];
    const title = top ? `Under ${code(top)}` : 'Top level';
    if (!sections.has(title)) sections.set(title, new Map());
    sections.get(title).set(rest ?? path, [code(rest ?? path), kind, meaning]);
  }
  return [
    '# Reference: configuration',
    'Every key of `countersign.yaml`. `NAME` stands for a name that you choose, and `[]` for an item of a list. [Configuration](../configuration.md) has an example, and says how values are written. To write a first one, and see whether it is right:',
    '```sh\nnpx countersign init\nnpx countersign check\n```',
    ...[...sections].flatMap(([title, rows]) => [
      `## ${title}`,
      table(['Key', 'Value', 'Meaning'], [...rows.values()]),
    ]),
  ];
}
