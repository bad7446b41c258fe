import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSample } from '#core/testing/projects.ts';
import { isSingleTable } from '../project/address.ts';
import { rowsOf } from '../project/project.ts';
import { schemaOf } from '../systems/schema.ts';
import { renameColumn, renameRows } from './rename.ts';
import { listNumbers } from './testing/numbers.ts';

const SAMPLES = readdirSync(join(import.meta.dirname, '../../../content'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

test.each(SAMPLES)('in %s, renaming every row and every own column changes no number', (name) => {
  const sample = readSample(name);
  let project = sample;
  for (const { table, name: column, type } of rowsOf(sample, 'columns'))
    if (type) project = renameColumn(project, table, column, `${column}X`);
  for (const table of schemaOf(sample).tables.keys()) {
    if (isSingleTable(table) || table === 'tables') continue;
    project = renameRows(project, table, new Map(rowsOf(project, table).map(({ key }) => [key, `新${key}`])));
  }
  expect(listNumbers(project)).toEqual(listNumbers(sample));
});
