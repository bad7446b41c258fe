import fc from 'fast-check';
import { expect, it } from 'vitest';
import { insertRows, moveRows, patchRowsAt, removeRows } from '#core/engine/edits/rows.ts';
import { readProject, writeProject } from '#core/engine/files/files.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';
import { mergeProjects } from '../merge/merge-projects.ts';
import { readDraft, toDraft } from './drafts.ts';

const dishes = Array.from({ length: 2100 }, (_, at) => ({ key: `d${at}`, price: at }));
const texts = writeProject(buildProject({ dishes }));
const disk = { stored: readProject(texts), texts };

const EDITS = {
  change: (project, at) => patchRowsAt(project, 'dishes', [[at, { price: -1 }]]),
  rename: (project, at, turn) => patchRowsAt(project, 'dishes', [[at, { key: `renamed${turn}` }]]),
  insert: (project, at, turn) => insertRows(project, 'dishes', [{ key: `new${turn}` }], at),
  remove: (project, at) => removeRows(project, 'dishes', (_, index) => index === at),
  move: (project, at) => moveRows(project, 'dishes', [at], 3),
};

it('keeps only the edited rows of a long table', () => {
  const [file] = toDraft(disk, EDITS.change(disk.stored.project, 7));
  expect(JSON.parse(file.base).rows).toEqual([{ key: 'd7', price: 7 }]);
  expect(JSON.parse(file.text).rows).toEqual([{ key: 'd7', price: -1 }]);
});

it('restores any run of edits to a long table, in order', () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.constantFrom(0, 1, 2, 5, 2090));
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 5 }), (steps) => {
      const { project } = disk.stored;
      const wanted = steps.reduce((edited, [kind, at], turn) => EDITS[kind](edited, at, turn), project);
      const { base, edited } = readDraft(disk, toDraft(disk, wanted));
      const merged = mergeProjects(base, edited, project);
      expect(merged.conflicts).toEqual([]);
      expect(JSON.stringify(rowsOf(merged.project, 'dishes'))).toBe(JSON.stringify(rowsOf(wanted, 'dishes')));
    }),
    { numRuns: 30 },
  );
});
