import { expect, test } from 'vitest';
import { findBreaches, listImports, readImports } from './layers.js';
import { ROOT } from './run.js';

const breachesOf = (imports) => findBreaches(new Map(Object.entries(imports)));

test('the source keeps to the layers', () => {
  const imports = readImports(ROOT);
  expect(imports.get('core/engine/resolve/resolver.ts')).toContain('core/engine/resolve/graph.ts');
  expect(findBreaches(imports)).toEqual([]);
});

test('types, re-exports and lazy imports count, and libraries do not', () => {
  const source = `// 餐厅\nimport type { A } from '#core/base/text/a.ts'; import 'react'; export { b } from '../grid/b.ts'; import('./c.ts');`;
  expect(listImports('core/tools/diff/d.ts', source)).toEqual([
    'core/base/text/a.ts',
    'core/tools/grid/b.ts',
    'core/tools/diff/c.ts',
  ]);
});

test.each([
  ['core/engine/resolve/a.ts', 'core/game/economy/b.ts', 'Against the layers'],
  ['core/runtime/a.ts', 'core/base/text/b.ts', 'Against the layers'],
  ['renderer/base/state/a.ts', 'electron/host/b.ts', 'Against the layers'],
  ['electron/cli/a.ts', 'renderer/base/state/b.ts', 'Against the layers'],
  ['core/game/lab/a.ts', 'core/game/simulation/testing/b.ts', 'Against the layers'],
  ['renderer/pages/lab/a.tsx', 'renderer/pages/tuning/b.tsx', 'A page imports a page'],
])('%s may not import %s', (file, target, why) => {
  expect(breachesOf({ [file]: [target] })).toEqual([`${why}: ${file} → ${target}`]);
});

test('a file outside every layer is named', () => {
  expect(breachesOf({ 'core/misc/a.ts': [] })).toEqual(['In no layer: core/misc/a.ts']);
});

test('a cycle between folders is told by its imports, though no file is in one', () => {
  const imports = {
    'core/tools/grid/a.ts': ['core/tools/diff/b.ts'],
    'core/tools/diff/c.ts': ['core/tools/grid/d.ts'],
  };
  expect(breachesOf(imports)).toEqual([
    'A cycle between folders: core/tools/grid/a.ts → core/tools/diff/b.ts, core/tools/diff/c.ts → core/tools/grid/d.ts',
  ]);
});
