import { useMemo } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { applyChange } from '#core/engine/edits/change.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { ChangeList } from '#renderer/parts/change-list/change-list.tsx';
import { messages } from './messages.ts';
import type { ImportOutcome } from './sheets.job.ts';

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

export function Notes({ outcome: { notes } }: { outcome: ImportOutcome }) {
  return (
    notes.length > 0 && (
      <Notice>
        {notes.map((note) => (
          <p key={note.en}>{withoutOptions(note)}</p>
        ))}
      </Notice>
    )
  );
}

export function Counts({ outcome: { changes } }: { outcome: ImportOutcome }) {
  const counts = useMemo(() => {
    const data = changes.filter(isDataChange);
    const count = (wanted: string) => data.filter(({ kind }) => kind === wanted).length;
    const changed = data.filter(({ kind }) => kind === 'changed').map(({ address }) => address.replace(/\.[^.]*$/, ''));
    return { added: count('added'), changed: new Set(changed).size, removed: count('removed') };
  }, [changes]);
  return <h3 role="status">{t(changes.length > 0 ? messages.counts(counts) : messages.nothingChanges)}</h3>;
}

export function Changes({ outcome: { change, changes }, before }: { outcome: ImportOutcome; before: Project }) {
  const after = useMemo(() => applyChange(before, change), [before, change]);
  return changes.length > 0 && <ChangeList changes={changes} before={before} after={after} />;
}
