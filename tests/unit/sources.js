// The page's source files, parsed: what each imports, and which strings it asks for.

import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync } from 'rolldown/utils';

const WWW = fileURLToPath(new URL('../../www', import.meta.url));

/** Paths are from `www`, and have forward slashes on every platform. */
export const read = (file) => readFileSync(join(WWW, file), 'utf8');
export const namesIn = (folder) => readdirSync(join(WWW, folder)).sort();
export const foldersIn = (folder) => namesIn(folder).filter((name) => !name.includes('.'));

/** Every node of a syntax tree. */
function nodesOf(tree, nodes = []) {
  if (tree.type) nodes.push(tree);
  for (const part of Object.values(tree)) if (part && typeof part === 'object') nodesOf(part, nodes);
  return nodes;
}

/** The keys that an expression may come to. A `*` stands for a part that is worked out as the page runs. */
function keysIn(node) {
  if (node.type === 'Literal') return typeof node.value === 'string' && node.value ? [node.value] : [];
  if (node.type === 'TemplateLiteral') return [node.quasis.map(({ value }) => value.cooked).join('*')];
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(keysIn);
  if (node.type === 'LogicalExpression') return [node.left, node.right].flatMap(keysIn);
  return node.type === 'ParenthesizedExpression' ? keysIn(node.expression) : [];
}

const callsIn = (nodes) => nodes.filter(({ type }) => type === 'CallExpression');

const keysAskedIn = (nodes) =>
  callsIn(nodes)
    .filter(({ callee }) => (callee.property ?? callee).name === 't')
    .flatMap((call) => keysIn(call.arguments[0]));

/** The files that a text names by a relative path. Those in comments count, since types are imported there. */
function pathsIn(file, text) {
  const paths = text.matchAll(/['"](\.\.?\/[\w./-]+\.(?:jsx?|css|json))['"]/g);
  return [...paths].map(([, path]) => posix.join(posix.dirname(file), path));
}

export function sourceOf(file) {
  const text = read(file);
  const parsed = file.endsWith('.css') ? { program: { body: [] }, comments: [], errors: [] } : parseSync(file, text);
  if (parsed.errors.length) throw new Error(`${file}: ${parsed.errors[0].message}`);
  const nodes = nodesOf(parsed.program);
  return {
    file,
    text,
    nodes,
    calls: callsIn(nodes),
    statements: parsed.program.body.map((node) => ({ node, names: namesOf(node) })),
    comments: parsed.comments.map(({ value }) => value),
    imports: pathsIn(file, text),
    keys: keysAskedIn(nodes),
  };
}

export const SOURCES = readdirSync(WWW, { recursive: true })
  .filter((name) => /\.(jsx?|ts|css)$/.test(name))
  .map((name) => sourceOf(name.replaceAll(sep, '/')));

/** The names that a statement at the top of a module declares, imports or passes on. */
function namesOf(statement) {
  const { id, declarations = [], specifiers = [] } = statement.declaration ?? statement;
  const patterns = [
    id,
    ...declarations.map((each) => each.id),
    ...specifiers.map((each) => each.exported ?? each.local),
  ];
  const names = patterns.filter(Boolean).flatMap((pattern) => nodesOf(pattern).flatMap(({ name }) => name ?? []));
  return statement.type === 'ExportDefaultDeclaration' ? [...names, 'default'] : names;
}

/**
 * Every statement that some files have or reach without an `import()`, as its file and its keys. Names are followed
 * one by one, as the bundler follows them, since a library's other parts may be for the features alone.
 */
export function reachedFrom(files) {
  const [followed, reached] = [new Set(), new Map()];
  /** With no name, it follows all that the file has. */
  const follow = (file, name) => {
    if (followed.has(`${file} ${name}`)) return;
    followed.add(`${file} ${name}`);
    for (const statement of SOURCES.find((source) => source.file === file)?.statements ?? []) {
      const { names, node } = statement;
      if (name && names.length && !names.includes(name)) continue;
      if (node.source) {
        const target = posix.join(posix.dirname(file), node.source.value);
        const wanted = (node.specifiers ?? []).filter((each) => !name || (each.exported ?? each.local).name === name);
        for (const each of wanted) follow(target, (each.exported ? each.local : each.imported)?.name);
        if (!names.length) follow(target);
      } else if (!reached.has(statement)) {
        const nodes = nodesOf(node);
        reached.set(statement, { file, keys: keysAskedIn(nodes) });
        for (const { name: used } of nodes) if (typeof used === 'string') follow(file, used);
      }
    }
  };
  for (const file of files) follow(file);
  return [...reached.values()];
}
