import { Failure } from '#core/base/text/failure.ts';
import { defineMessages } from '#core/base/text/text.ts';
import { insertRows } from '#core/engine/edits/rows.ts';
import { type CellAddress, isCellAddress, parseAddress } from '#core/engine/project/address.ts';
import { isFormula, type Project } from '#core/engine/project/project.ts';
import { objectToKey } from '#core/engine/references/names.ts';
import { refuseIf } from '#core/engine/references/rename.ts';
import { addColumn, changeColumn } from '#core/engine/references/schema-edits.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { assign, parseAssignments } from './assignments.ts';

export const messages = defineMessages({
  help: [
    'first add this row (TABLE.KEY) or setting (settings.NAME); may be repeated',
    '先添加该行（TABLE.KEY）或设置（settings.NAME）；可重复使用',
  ],
  notAddable: [
    '--add takes a row, as in dishes.tea, or a setting, as in settings.bonus.',
    '--add 后应为一行（如 dishes.tea）或一项设置（如 settings.bonus）。',
  ],
  needsValue: [
    'A new setting takes its type from its value, so give it one number, text, true or false: {address}=VALUE.',
    '新设置的类型取决于它的值，请给它一个数字、文本、true 或 false：{address}=VALUE。',
  ],
  added: ['Added {address}', '已添加 {address}'],
});

function addOne(project: Project, written: string): Project {
  const { table, key, column } = parseAddress(written);
  if (table === 'settings' && column !== undefined) return addColumn(project, table, column, { type: 'number' });
  new Resolver(project).requireAddress(table);
  if (key === undefined || column !== undefined) throw new Failure(messages.notAddable, { address: written });
  refuseIf(objectToKey(project, table, key), written);
  return insertRows(project, table, [{ key }]);
}

/** A new setting starts as a number, so that `1.5K` is read as one, and then takes the type of what it comes to. */
function settleType(project: Project, words: readonly string[], { table, key, column }: CellAddress): Project {
  const assignments = parseAssignments(project, words);
  const given = assignments.findLast(([cell]) => cell.table === table && cell.column === column)?.[1];
  const value = isFormula(given)
    ? (new Resolver(assign(project, assignments)).cell(table, key, column)?.value ?? 0)
    : given;
  if (typeof value === 'number') return project;
  if (typeof value !== 'string' && typeof value !== 'boolean')
    throw new Failure(messages.needsValue({ address: `${table}.${column}` }));
  return changeColumn(project, table, column, { type: typeof value === 'string' ? 'text' : 'boolean' });
}

/** Adds the rows and settings that are named, and only those, so that a slip in one of the `words` still fails. */
export function addPlaces(project: Project, addresses: readonly string[], words: readonly string[]): Project {
  return addresses
    .map(parseAddress)
    .filter(isCellAddress)
    .reduce((edited, setting) => settleType(edited, words, setting), addresses.reduce(addOne, project));
}
