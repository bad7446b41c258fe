import { defineJob } from '#renderer/base/jobs/job.ts';

export interface ColumnValuesInput {
  readonly table: string;
  readonly columns: readonly string[];
}

/** Each column's numbers in table order, with NaN for a cell that has none. */
export const columnValuesJob = defineJob({
  name: 'column-values',
  isQuick: true,
  run: (resolver, { table, columns }: ColumnValuesInput) =>
    columns.map((column) =>
      Float64Array.from(resolver.storedRows(table), (row, index) => {
        const value = typeof row[column] === 'number' ? row[column] : resolver.cellAt(table, index, column)?.value;
        return typeof value === 'number' ? value : Number.NaN;
      }),
    ),
});
