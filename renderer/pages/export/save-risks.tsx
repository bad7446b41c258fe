import { shortRelease } from '#core/tools/pack/manifest.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { confirm } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { Notice, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { FileFailure } from '#renderer/parts/files/use-attempt.tsx';
import { writeRecord } from './exporting.ts';
import { messages } from './messages.ts';
import { changeExportSettings } from './settings.ts';
import { markAsShipped } from './ship-dialog.tsx';
import type { ExportState } from './use-export.ts';

function Verdict({ state: { release, shipped, isAccepted, accept } }: { state: ExportState }) {
  if (!release || !shipped.pack) return <FileFailure failure={shipped.failure} />;
  const facts = { count: release.risks.length, release: shortRelease(shipped.pack) };
  if (facts.count === 0) return <Notice>{t(messages.safe(facts))}</Notice>;
  return (
    <Notice tone="warning">
      <strong>{t(messages.risky(facts))}</strong>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll from the keyboard */}
      <ul className="export-risks" tabIndex={0}>
        {release.risks.map(({ kind, address, from, message }) => (
          <li key={`${kind} ${address} ${from} ${message.en}`}>{t(message)}</li>
        ))}
      </ul>
      <Checkbox label={messages.accept} checked={isAccepted} onChange={accept} />
    </Notice>
  );
}

function DroppedChain({ state: { dropped, mayDrop, allowDropping } }: { state: ExportState }) {
  if (dropped.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>{t(messages.dropsChain({ count: dropped.length }))}</p>
      <Checkbox label={messages.dropChain} checked={mayDrop} onChange={allowDropping} />
    </Notice>
  );
}

async function forgetShipped(): Promise<void> {
  const question = { title: messages.forgetTitle, description: messages.forgetHint, action: messages.forgetNow };
  if (await confirm({ ...question, isDanger: true })) await writeRecord(null).catch(reportError);
}

export function SaveRisks({ state }: { state: ExportState }) {
  const { hasRecord, record, last, settings } = state;
  const against = hasRecord ? undefined : settings.against;
  const actions = (
    <>
      <Button disabled={record.isPending || last.isPending} onClick={() => markAsShipped(state)}>
        {t(messages.markShipped)}
      </Button>
      {hasRecord && <Button onClick={forgetShipped}>{t(messages.forget)}</Button>}
      {against && (
        <Button onClick={() => changeExportSettings({ exportAgainst: undefined })}>{t(messages.stopComparing)}</Button>
      )}
    </>
  );
  const description = hasRecord ? messages.recorded : (against?.folder ?? messages.noShipped);
  return (
    <Section title={messages.saves} description={description} actions={actions}>
      {against?.folder === settings.out.folder && <Notice tone="warning">{t(messages.againstItself)}</Notice>}
      <Verdict state={state} />
      <DroppedChain state={state} />
    </Section>
  );
}
