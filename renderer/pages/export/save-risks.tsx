import { exportColumns } from '#core/engine/schema/export-settings.ts';
import { shortRelease } from '#core/tools/pack/manifest.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { Notice, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { chooseFolder } from '#renderer/parts/files/folder-browser.tsx';
import { FileFailure } from '#renderer/parts/files/use-attempt.tsx';
import { messages } from './messages.ts';
import { changeExportSettings, choosePlace } from './settings.ts';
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
        {release.risks.map(({ message }) => (
          <li key={message.en}>{t(message)}</li>
        ))}
      </ul>
      <Checkbox label={messages.accept} checked={isAccepted} onChange={accept} />
    </Notice>
  );
}

export function SaveRisks({ state }: { state: ExportState }) {
  const { against, out } = state.settings;
  const choose = async () => {
    const folder = await chooseFolder(exportColumns.exportAgainst.label, { startIn: (against ?? out).folder });
    if (folder) choosePlace('exportAgainst', folder);
  };
  const actions = (
    <>
      <Button onClick={choose}>{t(messages.chooseShipped)}</Button>
      {against && (
        <Button onClick={() => changeExportSettings({ exportAgainst: undefined })}>{t(messages.stopComparing)}</Button>
      )}
    </>
  );
  return (
    <Section title={messages.saves} description={against?.folder ?? messages.noShipped} actions={actions}>
      <Verdict state={state} />
    </Section>
  );
}
