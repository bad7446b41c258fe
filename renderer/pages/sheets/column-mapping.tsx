import { isSingleTable } from '#core/engine/project/address.ts';
import { canHaveOwnColumns, type Schema } from '#core/engine/systems/schema.ts';
import { LEFT_OUT, type MappedColumn, NEW_COLUMN, NEW_COLUMN_TYPES, VALUE_COLUMN } from '#core/tools/sheets/mapping.ts';
import { columnLetters } from '#core/tools/sheets/workbook.ts';
import type { Option } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { messages, typeNames } from './messages.ts';
import type { ImportChoices, SheetView } from './sheets.job.ts';

const TYPE_NAMES = Object.keys(NEW_COLUMN_TYPES) as (keyof typeof NEW_COLUMN_TYPES)[];

function findChoice({ target, definition }: MappedColumn): string {
  if (!definition) return target === undefined || target === 'key' ? LEFT_OUT : target;
  return NEW_COLUMN + (definition.unit ?? TYPE_NAMES.find((name) => name === definition.type) ?? '');
}

interface ColumnMappingProps {
  schema: Schema;
  view: SheetView;
  /** The view's columns are the sheet's rows, and are named so. */
  isSideways?: boolean;
  choices: ImportChoices;
  onChange(changed: ImportChoices): void;
}

/** The top of the sheet as Excel shows it, with where each column goes above it. */
export function ColumnMapping({ schema, view, isSideways, choices, onChange }: ColumnMappingProps) {
  const { sheet, table, header, columns, keyColumn, sample } = view;
  const described = schema.tables.get(table);
  const own = [...(described?.columns.values() ?? [])].map(({ name, label }) => ({ value: name, label }));
  const added = TYPE_NAMES.map((name) => ({
    value: NEW_COLUMN + name,
    label: messages.newColumn({ type: typeNames[name] }),
  }));
  const targets = isSingleTable(table)
    ? [{ value: VALUE_COLUMN, label: messages.value }]
    : [...own, ...(canHaveOwnColumns(table) ? added : [])];
  const listOptions = (column: MappedColumn): Option<string>[] => [
    { value: LEFT_OUT, label: column.index === keyColumn ? messages.keyOnly : messages.leaveOut },
    ...(findChoice(column) === NEW_COLUMN
      ? [{ value: NEW_COLUMN, label: messages.newColumn({ type: typeNames.list }) }]
      : []),
    ...targets,
  ];
  const key = keyColumn === undefined ? undefined : columnLetters(keyColumn);
  const isUsed = ({ index, target }: MappedColumn) => target !== undefined || index === keyColumn;
  return (
    <section className="import-sheet" aria-label={t(messages.columns)}>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map((column) => {
              const letters = columnLetters(column.index);
              const shown = isSideways ? String(column.index + 1) : letters;
              return (
                <th key={letters} scope="col">
                  <div className="row">
                    <span className="grow">{shown}</span>
                    <label className="checkbox">
                      <input
                        type="radio"
                        name="key-column"
                        aria-label={t(messages.matchBy({ letters: shown }))}
                        checked={letters === (choices.key ?? key)}
                        onChange={() => onChange({ sheet, key: letters })}
                      />
                      {t(messages.key)}
                    </label>
                  </div>
                  <Select
                    label={messages.columnGoesTo({ letters: shown })}
                    value={findChoice(column)}
                    options={listOptions(column)}
                    onChange={(to) => onChange({ sheet, key, mapping: { ...choices.mapping, [letters]: to } })}
                  />
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {sample.map(({ row, isData, cells }) => (
            <tr key={row} className={row === header.namesRow ? 'names' : isData ? '' : 'unused'}>
              <th scope="row">{isSideways ? columnLetters(row) : row + 1}</th>
              {columns.map((column, at) => (
                <td key={column.index} className={isUsed(column) ? '' : 'unused'} title={cells[at]}>
                  {cells[at]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
