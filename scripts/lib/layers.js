import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parseSync } from 'vite';

const CORE = ['core/runtime', 'core/base', 'core/engine', 'core/tools', 'core/game', 'core/catalog'];

/** Each list goes from the ground up. A layer may import those that come before it in a list, and no others. */
const STACKS = [
  [...CORE, 'renderer/base', 'renderer/parts', 'renderer/pages', 'renderer/app'],
  [...CORE, 'electron/host', 'electron/cli', 'electron/main', 'electron/preload'],
];

/** Tests may reach anywhere, since an engine is best tried on a real game's tables. */
const NOT_PRODUCT = /\.(test|release|config)\.ts$|(^|\/)(testing|fixtures)\//;

const layerOf = (/** @type {string} */ file) => file.split('/').slice(0, 2).join('/');

/**
 * The project's own files that a source file imports, types and lazy imports included.
 * @param {string} file
 * @param {string} source
 */
export function listImports(file, source) {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  const requests = [
    ...[...staticImports, ...staticExports.flatMap(({ entries }) => entries)].map(
      ({ moduleRequest }) => moduleRequest?.value ?? '',
    ),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ];
  return requests.flatMap((request) => {
    if (request.startsWith('#')) return request.slice(1);
    return request.startsWith('.') ? posix.join(posix.dirname(file), request) : [];
  });
}

/**
 * What each of the product's source files imports.
 * @param {string} root
 */
export function readImports(root) {
  const files = ['core', 'renderer', 'electron']
    .flatMap((top) =>
      readdirSync(join(root, top), { recursive: true, encoding: 'utf8' }).map(
        (file) => `${top}/${file.replaceAll('\\', '/')}`,
      ),
    )
    .filter((file) => /\.tsx?$/.test(file) && !NOT_PRODUCT.test(file));
  return new Map(files.map((file) => [file, listImports(file, readFileSync(join(root, file), 'utf8'))]));
}

/** A folder of a layer, with all that is below it. The files at a layer's top count as one more. */
function folderOf(/** @type {string} */ file) {
  return posix.dirname(file).split('/').slice(0, 3).join('/');
}

/**
 * Each cycle as the imports that make it.
 * @param {Map<string, Map<string, string>>} edges From one folder to another, one of the imports between them.
 */
function findCycles(edges) {
  /** @type {string[]} */
  const cycles = [];
  const done = new Set();
  const visit = (/** @type {string} */ folder, /** @type {string[]} */ path) => {
    if (path.includes(folder)) {
      const ring = [...path.slice(path.indexOf(folder)), folder];
      cycles.push(
        ring
          .slice(1)
          .map((to, at) => edges.get(ring[at] ?? '')?.get(to))
          .join(', '),
      );
    } else if (!done.has(folder)) {
      for (const next of edges.get(folder)?.keys() ?? []) visit(next, [...path, folder]);
      done.add(folder);
    }
  };
  for (const folder of edges.keys()) visit(folder, []);
  return cycles;
}

/**
 * Every way in which these imports go against the house's layers.
 * @param {Map<string, string[]>} imports
 */
export function findBreaches(imports) {
  const breaches = [];
  /** @type {Map<string, Map<string, string>>} */
  const edges = new Map();
  for (const [file, targets] of imports) {
    const stack = STACKS.find((layers) => layers.includes(layerOf(file)));
    if (!stack) breaches.push(`In no layer: ${file}`);
    const allowed = stack?.slice(0, stack.indexOf(layerOf(file)) + 1) ?? [];
    for (const target of targets.filter(
      (each) => folderOf(each) !== folderOf(file) && !each.startsWith('electron/resources/'),
    )) {
      const edge = `${file} → ${target}`;
      if (!allowed.includes(layerOf(target)) || NOT_PRODUCT.test(target)) breaches.push(`Against the layers: ${edge}`);
      else if (layerOf(file) === 'renderer/pages' && layerOf(target) === 'renderer/pages')
        breaches.push(`A page imports a page: ${edge}`);
      else edges.set(folderOf(file), (edges.get(folderOf(file)) ?? new Map()).set(folderOf(target), edge));
    }
  }
  return [...breaches, ...findCycles(edges).map((cycle) => `A cycle between folders: ${cycle}`)];
}
