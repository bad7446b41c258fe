import { foldFileName, isSafeFileName } from '../files/file-layout.ts';
import { addressOf, isValidName } from '../project/address.ts';
import { isRecord } from '../project/identity.ts';
import { isFormula } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { customColumns, projectTable } from '../schema/meta-tables.ts';
import { listSystems } from '../systems/catalog.ts';
import { canHaveOwnColumns, findTableInTheWay, givesWay, isBuiltInTable } from '../systems/schema.ts';
import { messages } from './messages.ts';
import { error, type Problem, warning } from './problem.ts';

/** The project's systems, and the designer's own tables and columns. */
export function* checkDefinitions(resolver: Resolver): Iterable<Problem> {
  for (const name of resolver.value(projectTable, '', 'systems') ?? []) {
    const system = listSystems().find(({ key }) => key === name);
    const table = system && findTableInTheWay(resolver.project, system);
    if (!system) yield error('project.systems', messages.unknownSystem({ name }));
    else if (table !== undefined)
      yield error(addressOf('tables', table, 'key'), messages.tableInTheWay({ table, system: system.label }));
  }
  const { systems } = resolver.schema;
  for (const { key: name, needs = [] } of systems) {
    for (const needed of needs.filter((each) => !systems.some(({ key }) => key === each)))
      yield error('project.systems', messages.needsSystem({ name, needed }));
  }
  const taken = new Set<string>();
  for (const name of resolver.keys('tables')) {
    const address = addressOf('tables', name, 'key');
    if (!isValidName(name) || !isSafeFileName(name)) yield error(address, messages.badName({ name }));
    else if ((isBuiltInTable(name) && !givesWay(name)) || taken.has(foldFileName(name)))
      yield error(address, messages.nameTaken({ name }));
    taken.add(foldFileName(name));
  }
  for (const name of resolver.project.tables.keys()) {
    if (!resolver.schema.tables.has(name) && !isBuiltInTable(name) && !isRecord(name))
      yield warning('tables', messages.strayTable({ name }));
  }
  yield* checkColumnDefinitions(resolver);
}

function* checkColumnDefinitions(resolver: Resolver): Iterable<Problem> {
  for (const row of resolver.rows(customColumns)) {
    const at = (column: string) => addressOf('columns', row.key, column);
    const table = resolver.schema.tables.get(row.table);
    if (!table) continue;
    const column = table.columns.get(row.name);
    const type = column?.item ?? column?.type;
    if (!canHaveOwnColumns(table.name)) yield error(at('table'), messages.noOwnColumns({ table: table.name }));
    else if (!isValidName(row.name)) yield error(at('name'), messages.badName({ name: row.name }));
    else if (column?.definedBy !== row.key || (!column.custom && row.type !== null && row.type !== column.type))
      yield error(at('name'), messages.nameTaken({ name: row.name }));
    else if (type === 'reference' && !resolver.schema.tables.has(column.target ?? ''))
      yield error(at('target'), messages.needsTarget);
    else if (type === 'enum' && !column.choices?.length) yield error(at('choices'), messages.needsChoices);
    if (row.min !== null && row.max !== null && row.min > row.max) yield error(at('min'), messages.crossedLimits);
    if (row.value !== null && !isFormula(row.value)) yield error(at('value'), messages.needsFormula);
  }
}
