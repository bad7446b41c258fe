import { useMemo, useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { indexKeys, type Project, rowsOf } from '#core/engine/project/project.ts';
import {
  canClearUses,
  type DeleteOptions,
  type Deletion,
  deleteRows as deleteFromProject,
  planDeletion,
} from '#core/engine/references/delete-rows.ts';
import { deleteDefinitions, planDefinitionsDeletion } from '#core/engine/references/schema-edits.ts';
import { describeRow } from '#core/engine/typing/place-names.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { listRowOptions, Picker } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { confirmDeletion, DeletionSummary } from './deletion-summary.tsx';
import { messages } from './messages.ts';

const LONG_TABLE_ROWS = 5000;

/**
 * Deletes rows, given by key or by index, with their children, notes and overrides, in one undo step. If anything
 * else would go or be left dangling, it first shows that and offers a replacement. Resolves to whether it deleted.
 */
export async function deleteRows(table: string, rows: readonly (string | number)[]): Promise<boolean> {
  const project = getProject();
  const stored = rowsOf(project, table);
  const indexes = rows
    .map((row) => (typeof row === 'number' ? row : (indexKeys(stored).get(row) ?? -1)))
    .filter((index) => stored[index]);
  if (indexes.length === 0) return false;
  const label =
    indexes.length === 1
      ? messages.deleteOne({ key: describeRow(getResolver(), table, stored[indexes[0] ?? 0]?.key ?? '') })
      : messages.deleteMany({ count: indexes.length });
  // The files may change on disk while the dialog is open, so the rows are found again by key.
  const findAgain = (now: Project) =>
    rowsOf(now, table) === stored
      ? indexes
      : indexes.flatMap((index) => indexKeys(rowsOf(now, table)).get(stored[index]?.key ?? '') ?? []);

  if (table === 'tables' || table === 'columns') {
    const isSure = await confirmDeletion(label, planDefinitionsDeletion(project, table, indexes), table);
    return isSure && edit(label, (now) => deleteDefinitions(now, table, findAgain(now)));
  }
  const deletion = planDeletion(project, table, indexes, { takesDependents: true });
  const isPlain =
    deletion.uses.length === 0 &&
    !deletion.dependents?.size &&
    [...deletion.removed.keys()].every(
      (name) => name === table || name === 'notes' || (name === 'translations' && table !== 'languages'),
    );
  // In a long table, finding the uses and redrawing would together hold up the window.
  if (isPlain && stored.length > LONG_TABLE_ROWS) await new Promise((resolve) => setTimeout(resolve));
  const options = isPlain
    ? {}
    : await openDialog<DeleteOptions>((close) => (
        <DeleteDialog
          title={label}
          project={project}
          table={table}
          indexes={indexes}
          deletion={deletion}
          onClose={close}
        />
      ));
  return options !== undefined && edit(label, (now) => deleteFromProject(now, table, findAgain(now), options));
}

interface DeleteDialogProps {
  title: Text;
  project: Project;
  table: string;
  indexes: readonly number[];
  /** With no replacement, and with the dependents. */
  deletion: Deletion;
  onClose(options: DeleteOptions): void;
}

function DeleteDialog({ title, project, table, indexes, deletion, onClose }: DeleteDialogProps) {
  const [replacement, setReplacement] = useState<string>();
  const [keepsChildren, setKeepsChildren] = useState(false);
  const [clears, setClears] = useState(() => canClearUses(project, deletion.uses));
  const [takesDependents, setTakesDependents] = useState(true);
  const { removed } = deletion;
  const hasDependents = !!deletion.dependents?.size;
  const planned = useMemo(
    () =>
      hasDependents ? planDeletion(project, table, indexes, { replacement, keepsChildren, takesDependents }) : deletion,
    [project, table, indexes, deletion, hasDependents, replacement, keepsChildren, takesDependents],
  );
  const { uses } = planned;
  const isClearing = clears && uses.some(({ kind }) => kind === 'reference');
  const resolver = getResolver();
  const others = useMemo(
    () => listRowOptions(resolver, table).filter((_, index) => !removed.get(table)?.has(index)),
    [resolver, table, removed],
  );
  const hasChildren = [...removed.keys()].some((name) => {
    const child = resolver.schema.tables.get(name);
    return child?.columns.get(child.parent ?? '')?.target === table;
  });
  return (
    <Dialog
      title={title}
      size={uses.length > 0 ? 'wide' : undefined}
      submit={{
        label: replacement === undefined ? messages.delete : messages.replaceAndDelete,
        isDanger: true,
        onSubmit: () => onClose({ replacement, keepsChildren, clears: isClearing, takesDependents }),
      }}
    >
      <DeletionSummary deletion={planned} table={table} />
      {hasDependents && (
        <Checkbox
          label={messages.takeDependents}
          checked={takesDependents}
          onChange={(isTaking) => {
            setTakesDependents(isTaking);
            // A blank would change what such a row means: a target for no slot measures the whole campaign.
            if (!isTaking) setClears(false);
          }}
        />
      )}
      {others.length > 0 && (uses.length > 0 || hasChildren || hasDependents) && (
        <div className="field">
          <span className="field-label">{t(messages.replacement)}</span>
          <Picker
            label={messages.replacement}
            options={[{ value: '', label: t(messages.noReplacement) }, ...others]}
            value={replacement ?? ''}
            onChange={(key) => setReplacement(key || undefined)}
          />
          {uses.length > 0 && (replacement !== undefined || !isClearing) && (
            <span className="field-hint">
              {t(
                replacement === undefined
                  ? messages.leftDangling
                  : messages.willPoint({ key: describeRow(resolver, table, replacement) }),
              )}
            </span>
          )}
        </div>
      )}
      {hasChildren && replacement !== undefined && (
        <Checkbox
          label={messages.keepChildren({ key: describeRow(resolver, table, replacement) })}
          checked={keepsChildren}
          onChange={setKeepsChildren}
        />
      )}
      {uses.some(({ kind }) => kind === 'reference') && (
        <Checkbox label={messages.clearReferences} checked={clears} onChange={setClears} />
      )}
    </Dialog>
  );
}
