import { useState } from 'react';
import { messages as checkMessages } from '#core/engine/checks/messages.ts';
import { formatAddress } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import { objectToColumnName } from '#core/engine/references/names.ts';
import { deleteColumn, planColumnDeletion } from '#core/engine/references/schema-edits.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { customColumns } from '#core/engine/schema/meta-tables.ts';
import { mayWithhold } from '#core/tools/pack/sides.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { goTo } from '#renderer/base/state/navigation.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { FormulaEditor } from '../formula/formula-editor.tsx';
import { getSelectedAddress } from '../grid/selected.ts';
import { confirmDeletion } from '../references/deletion-summary.tsx';
import {
  applyDraft,
  type ColumnDraft,
  canBeTranslated,
  isNumericDraft,
  listChoices,
  readLimit,
  startDraft,
  valueTypeOf,
} from './column-draft.ts';
import { TextField, useCheckedChange } from './form.tsx';
import { messages } from './messages.ts';
import { ShipsToField } from './ships-to-field.tsx';
import { TypeFields } from './type-fields.tsx';

const { columns: fields } = customColumns;

/** Asks for a new column or setting or, given one's name, for changes to it. */
export async function editColumn(table: string, current?: string): Promise<void> {
  const column = getResolver()
    .schema.tables.get(table)
    ?.columns.get(current ?? '');
  const draft = await openDialog<ColumnDraft>((close) => (
    <ColumnDialog table={table} column={column} onClose={close} />
  ));
  if (!draft) return;
  const name = draft.name.trim();
  const selected = getSelectedAddress();
  const label = (column ? messages.changedColumn : messages.addedColumn)({ name });
  if (!(await edit(label, (project) => applyDraft(project, table, column, draft))) || name === current) return;
  const key = (selected.table === table ? selected.key : undefined) ?? getResolver().storedRows(table)[0]?.key;
  if (key !== undefined) goTo(formatAddress({ table, key, column: name }));
}

export async function removeColumn(table: string, name: string): Promise<void> {
  const label = messages.deleteColumnNamed({ name });
  if (await confirmDeletion(label, planColumnDeletion(getProject(), table, name), 'columns', messages.valuesGo))
    await edit(label, (project) => deleteColumn(project, table, name));
}

function objectToLimit(draft: ColumnDraft, limit: 'min' | 'max') {
  if (!isNumericDraft(draft) || draft[limit].trim() === '') return undefined;
  if (readLimit(draft, draft[limit]) === undefined) return messages.notNumber;
  const isCrossed = (readLimit(draft, draft.min) ?? Number.NaN) > (readLimit(draft, draft.max) ?? Number.NaN);
  return isCrossed && limit === 'max' ? checkMessages.crossedLimits : undefined;
}

function ColumnDialog({
  table,
  column,
  onClose,
}: {
  table: string;
  column?: Column;
  onClose(draft: ColumnDraft): void;
}) {
  const [draft, setDraft] = useState(() => startDraft(getProject(), column));
  const update = (changes: Partial<ColumnDraft>) => setDraft((old) => ({ ...old, ...changes }));
  const { notice, onSubmit } = useCheckedChange(
    (project: Project) => applyDraft(project, table, column, draft),
    () => onClose(draft),
  );
  const name = draft.name.trim();
  const isBuiltIn = column !== undefined && !column.custom;
  const isSetting = table === 'settings';
  const nameFault = name === '' ? undefined : objectToColumnName(getProject(), table, name, column?.name);
  const isIncomplete =
    name === '' ||
    (valueTypeOf(draft) === 'enum' && listChoices(draft).length === 0) ||
    (valueTypeOf(draft) === 'reference' && draft.target === '');
  const isDisabled = isIncomplete || !!(nameFault ?? objectToLimit(draft, 'min') ?? objectToLimit(draft, 'max'));
  const holder = getResolver().schema.tables.get(table);
  const mayStayOut = holder && !holder.editorOnly && (!column || column.shipsTo || mayWithhold(holder, column));
  const newTitle = isSetting ? messages.newSetting : messages.newColumn;

  return (
    <Dialog
      title={column ? (isSetting ? messages.settingNamed : messages.columnNamed)({ name: column.name }) : newTitle}
      description={isBuiltIn ? messages.builtInHint : undefined}
      submit={{ label: column ? messages.apply : messages.add, isDisabled, onSubmit }}
    >
      <div className="schema-pair">
        <TextField
          label={messages.name}
          hint={fields.name.description}
          error={nameFault}
          isDisabled={isBuiltIn}
          value={draft.name}
          onChange={(typed) => update({ name: typed })}
        />
        <TextField
          label={messages.label}
          hint={messages.labelHint}
          placeholder={isBuiltIn ? t(column.label) : name}
          value={draft.label}
          onChange={(label) => update({ label })}
        />
      </div>
      {!isBuiltIn && <TypeFields table={table} column={column} draft={draft} update={update} />}
      {isNumericDraft(draft) && (
        <div className="schema-pair">
          {(['min', 'max'] as const).map((limit) => (
            <TextField
              key={limit}
              label={fields[limit].label}
              error={objectToLimit(draft, limit)}
              placeholder={isBuiltIn ? column[limit]?.toString() : undefined}
              value={draft[limit]}
              onChange={(typed) => update({ [limit]: typed })}
            />
          ))}
        </div>
      )}
      <div className="row schema-flags">
        <Checkbox
          label={fields.required.label}
          checked={draft.required}
          onChange={(required) => update({ required })}
        />
        {!isSetting && (
          <Checkbox label={fields.unique.label} checked={draft.unique} onChange={(unique) => update({ unique })} />
        )}
        {canBeTranslated(draft, column) && (
          <Checkbox
            label={fields.translatable.label}
            checked={draft.translatable ?? name === 'name'}
            onChange={(translatable) => update({ translatable })}
          />
        )}
      </div>
      {!column?.derived && !isSetting && (
        <div className="field">
          <span className="field-label">{t(fields.value.label)}</span>
          <FormulaEditor
            label={fields.value.label}
            placeholder={messages.formulaPlaceholder}
            value={draft.formula}
            at={{ table, column: draft.type === column?.type || isBuiltIn ? column?.name : undefined }}
            onType={(formula) => update({ formula })}
            onDone={(key) => key === 'Enter' && !isDisabled && onSubmit()}
          />
        </div>
      )}
      <TextField
        label={messages.description}
        placeholder={isBuiltIn ? t(column.description) : undefined}
        value={draft.description}
        onChange={(description) => update({ description })}
      />
      {mayStayOut && <ShipsToField value={draft.shipsTo} onChange={(shipsTo) => update({ shipsTo })} />}
      {notice}
    </Dialog>
  );
}
