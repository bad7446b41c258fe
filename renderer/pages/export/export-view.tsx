import { FileArchive, Package } from 'lucide-react';
import { listEntries, shortRelease } from '#core/tools/pack/manifest.ts';
import { listVariants } from '#core/tools/variants/view.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Dialog } from '#renderer/base/controls/dialogs.tsx';
import { Notice, PageFrame } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useIsUnsaved, useProject } from '#renderer/base/state/project.ts';
import { FileFailure } from '#renderer/parts/files/use-attempt.tsx';
import { ProblemList } from '#renderer/parts/problems/problem-list.tsx';
import { nameUnappliedTables } from '#renderer/parts/source/unapplied.ts';
import { Destination } from './destination.tsx';
import { FileChanges, formatSize } from './file-changes.tsx';
import { messages } from './messages.ts';
import { PackSizes } from './pack-sizes.tsx';
import { SaveRisks } from './save-risks.tsx';
import { SchemaChanges } from './schema-changes.tsx';
import { type ExportState, useExport } from './use-export.ts';

function Readiness({
  state: { release, problems, errors, isPending },
  onLeave,
}: {
  state: ExportState;
  onLeave?(): void;
}) {
  const isUnsaved = useIsUnsaved();
  const variants = listVariants(useProject()).length;
  const tables = nameUnappliedTables();
  if (errors.length > 0) {
    return (
      <>
        <Notice tone="error">{t(messages.blocked({ count: errors.length }))}</Notice>
        <div className="export-errors column">
          <ProblemList problems={errors} onPick={onLeave} />
        </div>
      </>
    );
  }
  if (!release) return isPending && <Notice>{t(messages.checking)}</Notice>;
  const { files, manifest } = release.pack;
  return (
    <Notice tone={problems.length > 0 || tables ? 'warning' : 'info'}>
      <p>
        {t(
          messages.ready({
            count: listEntries(manifest).length,
            size: formatSize(files),
            release: shortRelease(manifest),
          }),
        )}
      </p>
      {problems.length > 0 && <p>{t(messages.warnings({ count: problems.length }))}</p>}
      {variants > 0 && <p>{t(messages.variants({ count: variants }))}</p>}
      {tables && <p>{t(messages.unapplied({ tables }))}</p>}
      {isUnsaved && <p>{t(messages.unsaved)}</p>}
    </Notice>
  );
}

function ExportView({ state, onLeave }: { state: ExportState; onLeave?(): void }) {
  return (
    <div className="export-view" aria-busy={state.isPending}>
      <Destination settings={state.settings} />
      <FileFailure failure={state.failure} />
      <Readiness state={state} onLeave={onLeave} />
      {state.cautions.map((words) => (
        <Notice key={words.en} tone="warning">
          {t(words)}
        </Notice>
      ))}
      <SaveRisks state={state} />
      <SchemaChanges state={state} />
      <FileChanges state={state} />
      <PackSizes state={state} />
    </div>
  );
}

function ZipButton({ state }: { state: ExportState }) {
  return (
    <Button icon={FileArchive} disabled={!state.canZip} onClick={state.saveZip}>
      {t(messages.saveZip)}
    </Button>
  );
}

export function ExportPage() {
  const state = useExport();
  const actions = (
    <>
      <ZipButton state={state} />
      <Button variant="primary" icon={Package} disabled={!state.canExport} onClick={() => state.write()}>
        {t(messages.exportNow)}
      </Button>
    </>
  );
  return (
    <PageFrame title={messages.page} description={messages.hint} actions={actions}>
      <ExportView state={state} />
    </PageFrame>
  );
}

/** The same view, without leaving the page that is being edited. */
export function ExportDialog({ close }: { close(): void }) {
  const state = useExport();
  const submit = { label: messages.export, isDisabled: !state.canExport, onSubmit: () => state.write(close) };
  return (
    <Dialog
      title={messages.title}
      description={messages.hint}
      size="wide"
      submit={submit}
      actions={<ZipButton state={state} />}
    >
      <ExportView state={state} onLeave={close} />
    </Dialog>
  );
}
