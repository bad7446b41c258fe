import { useMemo } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { applyChange } from '#core/engine/edits/change.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { ChangeList } from '#renderer/parts/change-list/change-list.tsx';
import { blockMessages } from './block-messages.ts';
import { messages } from './messages.ts';
import type { ImportOutcome } from './sheets.job.ts';

const MAX_FROZEN_NAMED = 100;

/** A message names the command line's options in brackets. Here the dialog's own fields stand for them. */
export const withoutOptions = (message: Text) => t(message).replace(/ ?[(（]--[a-z][^()（）]*[)）]/g, '');

/** A new table's definition is rows too, but not the ones that the designer is counting. */
export const isDataChange = ({ address }: { address: string }) => !/^(tables|columns)\./.test(address);

export function Refusal({ reason }: { reason: Text }) {
  return (
    <Notice tone="error">
      <span role="alert">{withoutOptions(reason)}</span>
    </Notice>
  );
}

/** For where there is no sheet to show them on. Each cell's note says the same. */
export const describeFrozen = ({ formulas }: ImportOutcome) =>
  formulas?.frozen.slice(0, MAX_FROZEN_NAMED).map(({ cell, reason }) => blockMessages.frozenCell({ cell, reason })) ??
  [];

export function Notes({ notes }: { notes: readonly Text[] }) {
  return (
    notes.length > 0 && (
      <Notice>
        {[...new Set(notes.map(withoutOptions))].map((note) => (
          <p key={note}>{note}</p>
        ))}
      </Notice>
    )
  );
}

export function Counts({ outcome: { changes, formulas } }: { outcome: ImportOutcome }) {
  const counts = useMemo(() => {
    // The notes on frozen formulas are no rows of the file.
    const data = changes.filter(
      (each) => isDataChange(each) && !(formulas?.frozen.length && each.address.startsWith('notes.')),
    );
    const count = (wanted: string) => data.filter(({ kind }) => kind === wanted).length;
    const changed = data.filter(({ kind }) => kind === 'changed').map(({ address }) => address.replace(/\.[^.]*$/, ''));
    return { added: count('added'), changed: new Set(changed).size, removed: count('removed') };
  }, [changes, formulas]);
  return <h3 role="status">{t(changes.length > 0 ? messages.counts(counts) : messages.nothingChanges)}</h3>;
}

export function Changes({ outcome: { change, changes }, before }: { outcome: ImportOutcome; before: Project }) {
  const after = useMemo(() => applyChange(before, change), [before, change]);
  return changes.length > 0 && <ChangeList changes={changes} before={before} after={after} />;
}
