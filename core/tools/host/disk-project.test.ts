import { expect, test } from 'vitest';
import { rowsOf } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';
import { readBackup, toTextFiles } from './disk-project.ts';

const buildVersion = (dish, city) => buildProject({ dishes: [{ key: dish }], cities: [{ key: city }] });

test.each([
  ['tables/dishes.json', '<<<<<<< HEAD', 'coffee'],
  ['tables/dishes.json', '', 'coffee'],
  ['idlewright.json', '{', 'tea'],
])('a backup whose %s is %j gives all the rest, and keeps today’s rows for that file', (path, text, dish) => {
  const files = toTextFiles(buildVersion('tea', 'Rome')).map((file) => (file.path === path ? { path, text } : file));
  const { project, damaged } = readBackup(files, buildVersion('coffee', 'Oslo'));
  expect([...damaged.keys()]).toEqual([path]);
  expect([rowsOf(project, 'dishes'), rowsOf(project, 'cities')]).toEqual([[{ key: dish }], [{ key: 'Rome' }]]);
});
