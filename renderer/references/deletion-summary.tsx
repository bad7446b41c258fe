import type { Deletion } from '#core/references/delete-rows.ts';
import { joinTexts, type Text } from '#core/text/text.ts';
import { confirm } from '../controls/dialogs.tsx';
import { Notice } from '../controls/layout.tsx';
import { t } from '../state/appearance.ts';
import { getResolver } from '../state/project.ts';
import { messages } from './messages.ts';
import { UseList } from './use-list.tsx';

/** What goes with the rows of `table` that are being deleted, and what uses them. */
export function DeletionSummary({ deletion: { removed, uses }, table }: { deletion: Deletion; table: string }) {
  const { tables } = getResolver().schema;
  const others = [...removed]
    // A table's columns are stored as rows, but go without saying.
    .filter(([name]) => name !== table && !(table === 'tables' && name === 'columns'))
    .map(([name, { size }]) => messages.rowsOf({ count: size, table: tables.get(name)?.label ?? name }));
  return (
    <>
      {others.length > 0 && <p>{t(messages.alsoDeletes({ rows: joinTexts(others) }))}</p>}
      {uses.length > 0 ? (
        <Notice tone="warning">{t(messages.stillUsed({ count: uses.length }))}</Notice>
      ) : (
        <p className="muted">{t(messages.unused)}</p>
      )}
      {uses.length > 0 && <UseList uses={uses} />}
    </>
  );
}

/** Asks before deleting something that has no replacement, such as a column. */
export function confirmDeletion(title: Text, deletion: Deletion, table: string, description?: Text): Promise<boolean> {
  return confirm({
    title,
    description,
    action: messages.delete,
    isDanger: true,
    size: deletion.uses.length > 0 ? 'wide' : undefined,
    children: <DeletionSummary deletion={deletion} table={table} />,
  });
}
