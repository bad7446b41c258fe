import { joinTexts, type Text, verbatim } from '#core/base/text/text.ts';
import type { Deletion } from '#core/engine/references/delete-rows.ts';
import { describeRow } from '#core/engine/typing/place-names.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { confirm } from '#renderer/base/controls/dialogs.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import { UseList } from './use-list.tsx';

const MAX_NAMED = 6;

/** What goes with the rows of `table` that are being deleted, and what uses them. */
export function DeletionSummary({
  deletion: { removed, uses, dependents },
  table,
}: {
  deletion: Deletion;
  table: string;
}) {
  const resolver = getResolver();
  const { tables } = resolver.schema;
  const others = [...removed]
    // A table's columns and a text's translations are stored as rows, but go without saying.
    .filter(([name]) => name !== table && !(table === 'tables' && name === 'columns'))
    .filter(([name]) => name !== 'translations' || table === 'languages')
    .map(([name, indexes]) => {
      const rows = messages.rowsOf({ count: indexes.size, table: tables.get(name)?.label ?? name });
      // Children go without saying, but a designer may not expect these.
      if (!dependents?.has(name) || !tables.get(name)?.columns.has('name')) return rows;
      const nameOne = tables.get(name)?.standsFor ? describeRow : nameOfRow;
      const names = [...indexes]
        .slice(0, MAX_NAMED)
        .map((index) => nameOne(resolver, name, resolver.storedRows(name)[index]?.key ?? ''));
      return messages.namedRows({
        rows,
        names: joinTexts([...names, ...(indexes.size > MAX_NAMED ? ['…'] : [])].map((each) => verbatim(each))),
      });
    });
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
