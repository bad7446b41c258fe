import { expect } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { formatAddress, parseAddress } from '#core/engine/project/address.ts';
import { findRow, type Project, type Row, rowsOf } from '#core/engine/project/project.ts';
import { renameColumn } from '#core/engine/references/rename.ts';
import { addColumn } from '#core/engine/references/schema-edits.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { createDice, playHistory } from '#core/testing/histories.ts';
import { buildProject } from '#core/testing/projects.ts';
import { checkReusedKeys } from '../reused-keys.ts';
import { listUnsettled } from '../unsettled.ts';

const SIDES = ['ours', 'theirs'] as const;

/** Each side writes to a column of its own in `tools`, and points at tools from a table of its own. */
const START = buildProject({
  tables: ['tools', ...SIDES].map((key) => ({ key })),
  columns: [
    ...['name', ...SIDES].map((name) => ({ key: `tools_${name}`, table: 'tools', name, type: 'text' })),
    ...SIDES.map((table) => ({ key: `${table}_tool`, table, name: 'tool', type: 'reference', target: 'tools' })),
  ],
  tools: ['oven', 'staff', 'sign'].map((key) => ({ key, name: `first ${key}` })),
  ours: [{ key: 'a' }, { key: 'b' }],
  theirs: [{ key: 'a' }, { key: 'b' }],
});

/** A base and two branches from it. Rows are followed by their `name`, which no step changes. */
export function makeBranches(seed: number): [Project, Project, Project] {
  const dice = createDice(seed);
  const base = playHistory(START, { table: 'tools', dice, steps: dice(3), author: 'base' });
  const branch = (author: string) => {
    const write = (project: Project, row: Row) => patchRows(project, 'tools', [[row.key, { [author]: row.name }]]);
    const point = (project: Project, row: Row) =>
      patchRows(project, author, [['ab'[dice(2)] as string, { tool: row.key }]]);
    const played = playHistory(base, {
      table: 'tools',
      dice,
      steps: 8,
      author,
      edits: [write, write, point, point, point],
    });
    if (author === 'theirs' || dice(4) > 0) return played;
    const renamed = renameColumn(played, 'tools', 'theirs', 'other');
    return dice(2) === 0 ? renamed : addColumn(renamed, 'tools', 'theirs', {});
  };
  return [base, branch('ours'), branch('theirs')];
}

/** Every row, edit and reference is where it was made, unless the merged project says otherwise of that very place. */
export function expectNothingAstray([base, ...sides]: readonly Project[], merged: Project, label: string): void {
  const findByName = (project: Project | undefined, name: unknown) =>
    project && rowsOf(project, 'tools').find((row) => row.name === name);
  const conflicts = listUnsettled(merged).map(({ address }) => formatAddress(parseAddress(address)));
  const doubts = [...checkReusedKeys(new Resolver(merged))].map(({ address }) => address);
  const tools = rowsOf(merged, 'tools');
  for (const field of ['key', 'name']) expect(new Set(tools.map((row) => row[field])).size, label).toBe(tools.length);
  for (const [at, author] of SIDES.entries()) {
    const [side, other] = [sides[at] as Project, sides[1 - at]];
    const column = String(findRow(merged, 'columns', `tools_${author}`)?.name);
    const isNameDoubted = rowsOf(merged, 'columns').some(
      ({ key, name }) => name === author && doubts.includes(`columns.${key}.name`),
    );
    const isDeleted = (name: unknown) => !!findByName(base, name) && !findByName(other, name);
    for (const row of rowsOf(side, 'tools')) {
      const found = findByName(merged, row.name);
      if (isDeleted(row.name) && row[author] === undefined && !found) continue;
      expect(found, `${label}: ${row.name}`).toBeDefined();
      expect(found?.[column] ?? (isNameDoubted ? found?.[author] : undefined), `${label}: ${row.name}`).toBe(
        row[author],
      );
      if (isDeleted(row.name)) expect(conflicts, label).toContain(`tools.${found?.key}`);
    }
    for (const { key, tool } of rowsOf(side, author)) {
      const meant = findRow(side, 'tools', String(tool))?.name;
      if (tool === undefined || doubts.includes(`${author}.${key}.tool`)) continue;
      // A reference to a row that is gone must mean none, which is an error.
      const found = findRow(merged, 'tools', String(findRow(merged, author, key)?.tool));
      expect(found?.name, `${label}: ${author}.${key}`).toBe(findByName(merged, meant)?.name);
    }
  }
}
