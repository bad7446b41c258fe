import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkVectors, Game, loadPack, Market } from '#core/runtime/index.ts';
import { PACK_FORMAT_VERSION } from '#core/runtime/pack-files.ts';
import { listProblems, readFolder } from '#core/testing/projects.ts';
import { exportProject } from '#core/tools/export/export-project.ts';
import { Resolver } from '../resolve/resolver.ts';
import { PROJECT_FORMAT_VERSION } from './file-text.ts';
import { planSave, readWholeProject } from './files.ts';

// The fixtures are frozen as their release wrote them, and use every system. Never change one: add the next.
const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const versionsUpTo = (last) => Array.from({ length: last }, (_, at) => at + 1);
const loadFrozenPack = (version) => loadPack((path) => readFileSync(join(fixture(`pack-${version}`), path), 'utf8'));

test.each(versionsUpTo(PROJECT_FORMAT_VERSION))(
  'a project of format %d opens whole, and means what it meant',
  async (version) => {
    const stored = readWholeProject(readFolder(fixture(`project-${version}`)));
    expect(listProblems(stored.project).filter((problem) => problem.startsWith('error'))).toEqual([]);
    expect(planSave(stored, stored.project).deletes).toEqual([]);

    const { files } = exportProject(new Resolver(stored.project)).pack;
    const now = await loadPack((path) => files.find((file) => file.path === path).text);
    const then = await loadFrozenPack(version);
    expect(now.settings).toMatchObject(then.settings);
    for (const table of [
      'slots',
      'stations',
      'dishes',
      'modifiers',
      'gates',
      'layoutPads',
      'priceRules',
      'tradeRules',
      'pets',
    ]) {
      expect(then.rows(table).length).toBeGreaterThan(0);
      expect(now.rows(table)).toMatchObject(then.rows(table));
    }
  },
);

test.each(versionsUpTo(PACK_FORMAT_VERSION))('a pack of format %d loads and plays', async (version) => {
  const pack = await loadFrozenPack(version);
  expect(checkVectors(pack)).toEqual([]);
  expect(new Market(pack).prices('food')).toEqual({ sell: 70, base: 100, buy: 130 });
  // A tea egg sells for 6, and the first level costs 30 of them.
  expect(Game.start(pack).offers).toContainEqual(expect.objectContaining({ kind: 'level', cost: 180 }));
});
