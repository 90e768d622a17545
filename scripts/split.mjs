// Splits the engine's module in two: what a first piece needs, and the rest. The rest works as a shared library
// does, on the first part's memory and tables, so a game made before it came is as good as any after.

import binaryen from 'binaryen';

/**
 * Functions that the first part calls only for custom rules, a goal or a drawn board. The crate exports them under
 * `cfg(split)`, and the first part imports them from the rest.
 */
const CALLED_LATER = /^later_/;
/** The exports that wait for the rest. `wholeEngine` in www/app/load.js fetches it. */
const LATER =
  /^later_|playback|restoring|verify|practice|medals|placements|directions|waitingAttacks|keysDown|markHint|referee|ghost|checksum|merit|cleanName|stepsTaken|triesAfter|puzzleFailure|adviceFor|^game_(fromReplay|stats|rollOver|keyEvent|receiveGarbage|next)$/i;

/** For glue that starts the module afresh after a panic, which ours doesn't. */
const UNUSED = /^__(abort_handler|instance_terminated)$/;

/** @type {<T>(count: number, at: (index: number) => T) => T[]} */
const list = (count, at) => Array.from({ length: count }, (_, index) => at(index));

/** @param {binaryen.Module} module */
const exportsOf = (module) =>
  list(module.getNumExports(), (index) => binaryen.getExportInfo(module.getExportByIndex(index)));

/**
 * @param {Uint8Array} whole
 * @param {(name: string) => boolean} keeps Which exports stay.
 */
function copy(whole, keeps) {
  const { MVP, MutableGlobals, SignExt, NontrappingFPToInt, Multivalue, ReferenceTypes, BulkMemory, BulkMemoryOpt } =
    binaryen.Features;
  const module = binaryen.readBinary(whole);
  module.setFeatures(
    MVP | MutableGlobals | SignExt | NontrappingFPToInt | Multivalue | ReferenceTypes | BulkMemory | BulkMemoryOpt,
  );
  for (const { name } of exportsOf(module)) if (!keeps(name)) module.removeExport(name);
  return module;
}

/** @param {binaryen.Module} module */
const prune = (module) => module.runPasses(['remove-unused-module-elements']);

/**
 * Numbers the module's imports. Their names are long hashes, which the page would otherwise fetch twice over.
 * @param {Uint8Array} bytes
 * @returns {{ whole: Uint8Array, imports: string }} With a script that lists the glue's functions in that order.
 */
export function numberImports(bytes) {
  const module = copy(bytes, (name) => !UNUSED.test(name));
  const functions = list(module.getNumFunctions(), (at) => binaryen.getFunctionInfo(module.getFunctionByIndex(at)));
  const imported = functions.filter(({ base }) => base);
  for (const [index, { name, params, results }] of imported.entries()) {
    module.addFunctionImport(name, 'glue', `${index}`, params, results);
  }
  const names = imported.map(({ base }) => base).join(', ');
  return {
    whole: module.emitBinary(),
    imports: `import { ${names} } from './first.js';\nexport default [${names}];\n`,
  };
}

/** The exports that www/app/load.js and the rest of the module know by name. */
const NAMED = /^(memory|verify|__wbindgen_start|later_.*|\$.*)$/;

/**
 * Gives the exports short names, for the same reason, in each part and in the glue.
 * @param {Record<string, Uint8Array>} modules
 * @param {Record<string, string>} scripts
 */
export function shortenExports(modules, scripts) {
  /** @type {string[]} */
  const known = [];
  /** @param {string} name */
  function short(name) {
    if (!known.includes(name)) known.push(name);
    return NAMED.test(name) ? name : `_${known.indexOf(name).toString(36)}`;
  }
  /** @param {Uint8Array} bytes */
  function rename(bytes) {
    const module = copy(bytes, () => true);
    for (const { name, value } of exportsOf(module).filter(({ kind }) => kind === binaryen.ExternalFunction)) {
      module.removeExport(name);
      module.addFunctionExport(value, short(name));
    }
    return module.emitBinary();
  }
  const renamed = Object.entries(modules).map(([part, bytes]) => /** @type {const} */ ([part, rename(bytes)]));
  /** @param {string} script */
  const follow = (script) => script.replace(/(?<=\bwasm\.)\w+/g, (name) => (known.includes(name) ? short(name) : name));
  return {
    modules: renamed,
    scripts: Object.entries(scripts).map(([part, script]) => [part, follow(script)]),
  };
}

/**
 * @param {Uint8Array} whole
 * @returns {{ first: Uint8Array, rest: Uint8Array }}
 */
export function split(whole) {
  const first = copy(whole, (name) => !LATER.test(name) || CALLED_LATER.test(name));
  for (const { name, value } of exportsOf(first).filter(({ name }) => CALLED_LATER.test(name))) {
    const { params, results } = binaryen.getFunctionInfo(first.getFunction(value));
    first.removeExport(name);
    first.removeFunction(value);
    first.addFunctionImport(value, 'rest', name, params, results);
  }
  const rest = copy(whole, (name) => LATER.test(name));
  let links = 0;
  const link = () => `$${(links++).toString(36)}`;

  // Each has its own copy of the functions that both call, since a list of them would weigh on the first.
  for (const segment of list(rest.getNumElementSegments(), (index) => rest.getElementSegmentByIndex(index))) {
    rest.removeElementSegment(binaryen.getElementSegmentInfo(segment).name);
  }
  rest.setMemory(1, -1, null, []);
  rest.addMemoryImport('0', 'first', 'memory');
  prune(rest);

  for (const { name } of list(rest.getNumTables(), (index) => binaryen.getTableInfo(rest.getTableByIndex(index)))) {
    const base = link();
    rest.addTableImport(name, 'first', base);
    first.addTableExport(name, base);
  }
  for (const { name, type } of list(rest.getNumGlobals(), (at) => binaryen.getGlobalInfo(rest.getGlobalByIndex(at)))) {
    const base = link();
    rest.addGlobalImport(name, 'first', base, type, true);
    first.addGlobalExport(name, base);
  }
  // With the rest gone there is more to simplify. These two passes would shorten it, and lengthen it gzipped.
  for (const pass of ['merge-similar-functions', 'inlining-optimizing']) binaryen.addPassToSkip(pass);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  first.runPasses(['flatten', 'rereloop']);
  first.optimize();
  first.optimize();
  return { first: first.emitBinary(), rest: rest.emitBinary() };
}

/**
 * Cuts the glue as the module is cut, since a bundler keeps a file in one piece.
 * @param {string} glue
 * @returns {Record<'first' | 'rest' | 'index', string>} `index` has what the glue had.
 */
export function splitGlue(glue) {
  const statements = glue.replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, '').split(/^(?=export |function |const |let |if )/m);
  const isLater = (/** @type {string} */ statement) => LATER.test(statement.split('\n')[0]);
  const first = statements.filter((statement) => !isLater(statement)).join('');
  /** @param {RegExp} pattern */
  const names = (pattern) => [...first.matchAll(pattern)].map(([, name]) => name).join(', ');
  const [open, inner] = [names(/^export \w+ (\w+)/gm), names(/^(?:function|let) (\w+)/gm)];
  return {
    first: `${first}export { ${inner} };\n`,
    rest: `import { Game, ${inner} } from './first.js';\n${statements.filter(isLater).join('')}`,
    index: `export { ${open} } from './first.js';\nexport * from './rest.js';\n`,
  };
}
