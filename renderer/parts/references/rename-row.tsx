import { useMemo, useState } from 'react';
import { formatAddress, parseAddress } from '#core/engine/project/address.ts';
import { objectToKey } from '#core/engine/references/names.ts';
import { renameRow as renameInProject } from '#core/engine/references/rename.ts';
import { findUses } from '#core/engine/references/uses.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field } from '#renderer/base/controls/fields.tsx';
import { edit } from '#renderer/base/state/editing.ts';
import { getLocation, select } from '#renderer/base/state/location.ts';
import { getProject } from '#renderer/base/state/project.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';

/**
 * Changes a row's key in one undo step, with every reference, formula and the selection following. With no `newKey`
 * it asks for one. Resolves to the new key, or to nothing if the row keeps its own; the designer is told why.
 */
export async function renameRow(table: string, key: string, newKey?: string): Promise<string | undefined> {
  const wanted =
    newKey ?? (await openDialog<string>((close) => <RenameDialog table={table} current={key} onClose={close} />));
  if (wanted === undefined) return undefined;
  const selected = parseAddress(getLocation().selection ?? '');
  const followsSelection = () => getLocation().selection === formatAddress(selected);
  try {
    const label = messages.renamed({ key, newKey: wanted });
    if (!(await edit(label, (project) => renameInProject(project, table, key, wanted)))) return undefined;
  } catch (thrown) {
    reportError(thrown);
    return undefined;
  }
  if (selected.table === table && selected.key === key && followsSelection())
    select(formatAddress({ ...selected, key: wanted }));
  return wanted;
}

function RenameDialog({ table, current, onClose }: { table: string; current: string; onClose(key: string): void }) {
  const [typed, setTyped] = useState(current);
  const count = useMemo(() => findUses(getProject(), { table, key: current }).length, [table, current]);
  const fault = objectToKey(getProject(), table, typed.trim(), current);
  return (
    <Dialog
      title={messages.renameTitle({ key: current })}
      submit={{ label: messages.rename, isDisabled: fault !== undefined, onSubmit: () => onClose(typed.trim()) }}
    >
      <Field label={messages.newKey} error={fault} hint={count > 0 ? messages.willFollow({ count }) : messages.unused}>
        <input
          className="input"
          value={typed}
          aria-invalid={fault !== undefined}
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
    </Dialog>
  );
}
