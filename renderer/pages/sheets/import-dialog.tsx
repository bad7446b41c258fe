import { useMemo, useState } from 'react';
import { applyChange } from '#core/engine/edits/change.ts';
import { isSingleTable, parseAddress } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import { mergeProjects } from '#core/tools/merge/merge-projects.ts';
import { detectSheetEncoding } from '#core/tools/sheets/read-workbook.ts';
import { checkFileBytes } from '#core/tools/sheets/size-guard.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { isCancellation } from '#renderer/base/jobs/job-worker.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { goTo, goToTable } from '#renderer/base/state/navigation.ts';
import { useProject } from '#renderer/base/state/project.ts';
import { notify, reportError } from '#renderer/base/state/toasts.ts';
import { ChangeList } from '#renderer/parts/change-list/change-list.tsx';
import { askSides } from '#renderer/parts/files/conflicts.tsx';
import { commitTyping } from '#renderer/parts/files/saving.tsx';
import { ColumnMapping } from './column-mapping.tsx';
import { messages } from './messages.ts';
import type { ImportChoices, ImportOutcome } from './sheets.job.ts';
import { SourceFields } from './source-fields.tsx';
import { type ChosenFile, useImport } from './use-import.ts';

function Outcome({ outcome, before }: { outcome: ImportOutcome; before: Project }) {
  const { change, changes, notes, newErrors } = outcome;
  const after = useMemo(() => applyChange(before, change), [before, change]);
  const counts = useMemo(() => {
    // A new table's definition is rows too, but not the ones that the designer is counting.
    const data = changes.filter(({ address }) => !/^(tables|columns)\./.test(address));
    const count = (wanted: string) => data.filter(({ kind }) => kind === wanted).length;
    const changed = data.filter(({ kind }) => kind === 'changed').map(({ address }) => address.replace(/\.[^.]*$/, ''));
    return { added: count('added'), changed: new Set(changed).size, removed: count('removed') };
  }, [changes]);
  return (
    <>
      {notes.length > 0 && (
        <Notice>
          {notes.map((note) => (
            <p key={note.en}>{t(note)}</p>
          ))}
        </Notice>
      )}
      {newErrors > 0 && <Notice tone="warning">{t(messages.newErrors({ count: newErrors }))}</Notice>}
      <h3 role="status">{t(changes.length > 0 ? messages.counts(counts) : messages.nothingChanges)}</h3>
      {changes.length > 0 && <ChangeList changes={changes} before={before} after={after} />}
    </>
  );
}

interface Agreement {
  readonly outcome: ImportOutcome;
  readonly base: Project;
}

/** A message names the command line's option in brackets. Here the dialog's own fields stand for it. */
const OPTION_NAME = / ?[(（]--[a-z-]+[)）]/g;

const SIDES = { title: messages.conflictTitle, ours: messages.inProject, theirs: messages.inSheet };

function ImportDialog({ source, onDone }: { source: ChosenFile; onDone(agreed: Agreement): void }) {
  const [choices, setChoices] = useState<ImportChoices>({});
  const { preview, before, isCurrent, settle } = useImport(source, useProject(), choices);
  const { outcome, failure, views = [] } = preview ?? {};
  const view = views.length === 1 ? views[0] : undefined;
  const change = (changed: ImportChoices) => setChoices({ ...choices, ...changed });
  const conflicts = outcome?.conflicts ?? [];
  const finish = async () => {
    let settled = outcome;
    if (conflicts.length > 0) {
      const choose = await askSides(conflicts, SIDES);
      settled = choose && (await settle(new Map(conflicts.map((conflict) => [conflict.address, choose(conflict)]))));
    }
    if (settled) onDone({ outcome: settled, base: before });
  };
  return (
    <Dialog
      title={messages.importTitle({ file: source.file })}
      description={messages.importHint}
      size="full"
      submit={{
        label: conflicts.length > 0 ? messages.settle : messages.import,
        isDisabled: !isCurrent || (!outcome?.changes.length && conflicts.length === 0),
        onSubmit: () => finish().catch((thrown) => isCancellation(thrown) || reportError(thrown)),
      }}
    >
      <div className="import" aria-busy={!isCurrent}>
        {preview ? (
          <SourceFields preview={preview} choices={choices} onChange={change} />
        ) : (
          <Notice>{t(messages.reading)}</Notice>
        )}
        {view && <ColumnMapping view={view} choices={choices} onChange={change} />}
        {views.length > 0 && (
          <div className="row wrap import-switches">
            <span className="muted grow">
              {t(
                messages.found({ rows: views.reduce((sum, { rowCount }) => sum + rowCount, 0), sheets: views.length }),
              )}
            </span>
            {(choices.removesMissing || !!outcome?.missingRows) && (
              <Checkbox
                label={messages.removeMissing({ count: outcome?.missingRows ?? 0 })}
                checked={!!choices.removesMissing}
                onChange={(removesMissing) => change({ removesMissing })}
              />
            )}
            {(failure || choices.skipsUnreadable) && (
              <Checkbox
                label={messages.skipUnreadable}
                checked={!!choices.skipsUnreadable}
                onChange={(skipsUnreadable) => change({ skipsUnreadable })}
              />
            )}
          </div>
        )}
        {preview?.isExported && (
          <Checkbox
            label={messages.overwrite}
            checked={!!choices.overwrites}
            onChange={(overwrites) => change({ overwrites })}
          />
        )}
        {failure && (
          <Notice tone="error">
            <span role="alert">{t(failure).replace(OPTION_NAME, '')}</span>
          </Notice>
        )}
        {conflicts.length > 0 && <Notice tone="warning">{t(messages.conflicts({ count: conflicts.length }))}</Notice>}
        {outcome && <Outcome outcome={outcome} before={before} />}
      </div>
    </Dialog>
  );
}

/** Shows what a file would change, and makes those changes in one undo step if the designer agrees. */
export async function importFile(file: File): Promise<void> {
  commitTyping();
  checkFileBytes(file.size, file.name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const source = { file: file.name, bytes, detectedEncoding: await detectSheetEncoding(bytes) };
  const agreed = await openDialog<Agreement>((close) => <ImportDialog source={source} onDone={close} />);
  if (!agreed) return;
  const { outcome, base } = agreed;
  const imported = applyChange(base, outcome.change);
  // The files can change on disk while a guard is asking.
  const transform = (project: Project) =>
    project === base ? imported : mergeProjects(base, project, imported).project;
  if (!(await edit(messages.importTitle({ file: file.name }), transform, { from: 'file' }))) return;
  notify(messages.imported({ file: file.name }));
  const address = outcome.changes.find((each) => !/^(tables|columns)\./.test(each.address))?.address;
  if (address) (isSingleTable(parseAddress(address).table) ? goTo : goToTable)(address);
}
