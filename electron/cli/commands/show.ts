import { Failure } from '#core/base/text/failure.ts';
import { formatNumber } from '#core/base/text/format.ts';
import { error, type Problem } from '#core/engine/checks/problem.ts';
import type { CellFault } from '#core/engine/formula/fault.ts';
import { addressOf, isSingleTable, parseAddress } from '#core/engine/project/address.ts';
import type { Cell } from '#core/engine/resolve/cell.ts';
import { isRule } from '#core/engine/schema/descriptor.ts';
import { defineCommand } from '../command.ts';
import { formatTable } from '../output.ts';
import { argument } from '../parameters.ts';
import { listProblems } from '../problems.ts';
import { projectArgument } from '../project.ts';
import { messages } from './messages.ts';

function formatValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(formatValue).join(', ');
  if (typeof value === 'number') return formatNumber(value);
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function formatCell({ value, formula, fault }: Cell): string {
  if (isRule(value)) return formula === undefined ? formatValue(value.expression) : `=${formula}`;
  const shown = value === null ? '' : formatValue(value);
  return fault ? `!${shown}` : shown;
}

export default defineCommand({
  name: 'show',
  summary: messages.show,
  parameters: { loaded: projectArgument, written: argument('TABLE', messages.showTable) },
  run({ loaded: { resolver, onDisk }, written }, { language, note }) {
    const { table, key: rowKey } = resolver.requireAddress(written);
    if (rowKey !== undefined) throw new Failure(messages.notATable, { address: written });
    const columns = [...(resolver.schema.tables.get(table)?.columns.keys() ?? [])];
    const rows = resolver.storedRows(table).map(({ key }, index) => ({
      key,
      cells: columns.map((column) => [column, resolver.cellAt(table, index, column) as Cell] as const),
    }));

    const isEcho = ({ cause }: CellFault) => cause !== undefined && parseAddress(cause).table === table;
    const faults: Problem[] = rows.flatMap(({ key, cells }) =>
      cells.flatMap(([column, { fault }]) =>
        fault && !isEcho(fault) ? error(addressOf(table, key, column), fault.text) : [],
      ),
    );
    for (const line of listProblems(faults, onDisk, language).lines) note(line);

    const grid = isSingleTable(table)
      ? rows.flatMap(({ cells }) => cells.map(([column, cell]) => [column, formatCell(cell)]))
      : [['key', ...columns], ...rows.map(({ key, cells }) => [key, ...cells.map(([, cell]) => formatCell(cell))])];
    const toJson = ({ value, formula }: Cell) =>
      isRule(value) ? { formula, inputs: value.inputs, expression: value.expression } : value;
    return {
      json: rows.map(({ key, cells }) => ({
        key,
        ...Object.fromEntries(cells.map(([name, cell]) => [name, toJson(cell)])),
      })),
      lines: formatTable(grid, language),
      failed: rows.some(({ cells }) => cells.some(([, cell]) => cell.fault)),
    };
  },
});
