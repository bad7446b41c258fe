import { useState } from 'react';
import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { MAX_FOLDER_BYTES, MEGABYTE } from '#core/tools/host/limits.ts';
import { shortRelease } from '#core/tools/pack/manifest.ts';
import { type ParsedPack, parsePackFolder } from '#core/tools/pack/open-pack.ts';
import { findPackRoot, unzipPack } from '#core/tools/pack/zip.ts';
import { listStrandedBy } from '#core/tools/release/plan-release.ts';
import { printShippedRecord } from '#core/tools/release/shipped-record.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { pickFiles } from '#renderer/base/host/single-files.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { chooseFolder } from '#renderer/parts/files/folder-browser.tsx';
import { FileFailure, useAttempt } from '#renderer/parts/files/use-attempt.tsx';
import { readPackIn, writeRecord } from './exporting.ts';
import { messages } from './messages.ts';
import { changeExportSettings } from './settings.ts';
import type { ExportState } from './use-export.ts';

interface Candidate {
  readonly source: Text | string;
  readonly pack: ParsedPack;
}

async function readZip(file: File): Promise<ParsedPack> {
  const place = { file: file.name };
  if (file.size > MAX_FOLDER_BYTES)
    throw new Failure(messages.zipTooLarge({ megabytes: MAX_FOLDER_BYTES / MEGABYTE }), place);
  const zip = new Uint8Array(await file.arrayBuffer());
  const contents = await unzipPack(zip, file.name, findPackRoot(zip, file.name));
  if (contents) return parsePackFolder(contents);
  throw new Failure(messages.noPackInZip, place);
}

function ShipDialog({ state, close }: { state: ExportState; close(): void }) {
  const { last, record, shipped, release, settings } = state;
  const [candidate, setCandidate] = useState<Candidate | undefined>(
    last.pack && { source: messages.lastExport, pack: last.pack },
  );
  const [isInsisted, setIsInsisted] = useState(false);
  const { attempt, failure, isBusy } = useAttempt();
  const take = (source: string, read: () => Promise<ParsedPack>) => {
    setCandidate(undefined);
    setIsInsisted(false);
    return attempt(async () => setCandidate({ source, pack: await read() }));
  };
  const takeFolder = async () => {
    const folder = await chooseFolder(messages.shipTitle, { startIn: settings.against?.folder });
    if (folder) await take(folder, () => readPackIn({ folder, isAllowed: true }));
  };
  const takeZip = async () => {
    const [file] = await pickFiles(['.zip']);
    if (file) await take(file.name, () => readZip(file));
  };
  const ship = async (pack: ParsedPack) => {
    await writeRecord(printShippedRecord(pack, record.pack));
    if (settings.against) changeExportSettings({ exportAgainst: undefined });
    close();
    notify(messages.shipped({ release: shortRelease(pack) }));
  };

  const stranded = candidate ? listStrandedBy(candidate.pack, shipped.pack) : [];
  const releases = stranded.map((name) => shortRelease({ release: name })).join(', ');
  const objection = stranded.length > 0 ? messages.strands({ count: stranded.length, releases }) : record.failure?.text;
  const submit = {
    label: messages.ship,
    isDisabled: !candidate || isBusy || (!!objection && !isInsisted),
    onSubmit: () => candidate && attempt(() => ship(candidate.pack)),
  };
  return (
    <Dialog title={messages.shipTitle} description={messages.shipHint} submit={submit}>
      {candidate && (
        <Notice>
          <p className="export-candidate">
            {t(messages.candidate({ source: candidate.source, release: shortRelease(candidate.pack) }))}
          </p>
          {release && release.pack.manifest.release !== candidate.pack.release && <p>{t(messages.isBehind)}</p>}
        </Notice>
      )}
      {!candidate && !failure && !isBusy && <Notice>{t(messages.noneChosen)}</Notice>}
      <FileFailure failure={failure} />
      <div className="row">
        <Button onClick={takeFolder}>{t(messages.chooseFolder)}</Button>
        <Button onClick={takeZip}>{t(messages.chooseZip)}</Button>
      </div>
      {candidate && objection && (
        <Notice tone="warning">
          <p>{t(objection)}</p>
          <Checkbox label={messages.shipAnyway} checked={isInsisted} onChange={setIsInsisted} />
        </Notice>
      )}
    </Dialog>
  );
}

export function markAsShipped(state: ExportState): Promise<void> {
  return openDialog((close) => <ShipDialog state={state} close={close} />);
}
