import { useState } from 'react';
import { patchRows } from '#core/engine/edits/rows.ts';
import { findRow, type Project } from '#core/engine/project/project.ts';
import { objectToTableName } from '#core/engine/references/names.ts';
import { renameTable } from '#core/engine/references/rename.ts';
import { addColumn, addTable, deleteTable, planTableDeletion } from '#core/engine/references/schema-edits.ts';
import { AUDIENCES } from '#core/engine/schema/ships-to.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { edit } from '#renderer/base/state/editing.ts';
import { goToTable } from '#renderer/base/state/navigation.ts';
import { getProject } from '#renderer/base/state/project.ts';
import { confirmDeletion } from '../references/deletion-summary.tsx';
import { type Change, TextField, useCheckedChange, wordsIn } from './form.tsx';
import { messages } from './messages.ts';
import { ShipsToField } from './ships-to-field.tsx';

/** Asks for a new table or, given one's name, for changes to it. */
export async function editTable(current?: string): Promise<void> {
  const answer = await openDialog<{ name: string; change: Change }>((close) => (
    <TableDialog current={current} onClose={close} />
  ));
  if (!answer) return;
  const { name, change } = answer;
  if (await edit((current === undefined ? messages.addedTable : messages.changedTable)({ name }), change))
    goToTable(name);
}

export async function removeTable(name: string): Promise<void> {
  const label = messages.deleteTableNamed({ name });
  if (await confirmDeletion(label, planTableDeletion(getProject(), name), 'tables'))
    await edit(label, (project) => deleteTable(project, name));
}

function TableDialog({
  current,
  onClose,
}: {
  current?: string;
  onClose(answer: { name: string; change: Change }): void;
}) {
  const row = findRow(getProject(), 'tables', current ?? '');
  const [typed, setTyped] = useState(current ?? '');
  const [label, setLabel] = useState(wordsIn(row?.label));
  const [description, setDescription] = useState(wordsIn(row?.description));
  const [shipsTo, setShipsTo] = useState(AUDIENCES.find((known) => known === row?.shipsTo));
  const name = typed.trim();
  const fault = name === '' ? undefined : objectToTableName(getProject(), name, current);
  const change = (project: Project) => {
    const definition = { label: label.trim() || undefined, description: description.trim() || undefined, shipsTo };
    if (current === undefined) return addColumn(addTable(project, name, definition), name, 'name', { type: 'text' });
    return renameTable(patchRows(project, 'tables', [[current, definition]]), current, name);
  };
  const { notice, onSubmit } = useCheckedChange(change, () => onClose({ name, change }));
  return (
    <Dialog
      title={current === undefined ? messages.newTable : messages.tableNamed({ name: current })}
      submit={{
        label: current === undefined ? messages.add : messages.apply,
        isDisabled: name === '' || fault !== undefined,
        onSubmit,
      }}
    >
      <TextField label={messages.name} hint={messages.tableNameHint} error={fault} value={typed} onChange={setTyped} />
      <TextField
        label={messages.label}
        hint={messages.labelHint}
        placeholder={name}
        value={label}
        onChange={setLabel}
      />
      <TextField label={messages.description} value={description} onChange={setDescription} />
      <ShipsToField value={shipsTo} onChange={setShipsTo} />
      {notice}
    </Dialog>
  );
}
