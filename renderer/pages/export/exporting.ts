import { create } from 'zustand';
import { Failure } from '#core/base/text/failure.ts';
import type { TextFile } from '#core/tools/host/contract.ts';
import type { BuiltPack, SealedPack } from '#core/tools/pack/manifest.ts';
import { type ListedPack, type ParsedPack, parsePackFolder } from '#core/tools/pack/open-pack.ts';
import { listDropped, planRelease, type Release } from '#core/tools/release/plan-release.ts';
import { parseShippedRecord } from '#core/tools/release/shipped-record.ts';
import { wordByName } from '#core/tools/release/wording.ts';
import { host } from '#renderer/base/host/host.ts';
import { runJob } from '#renderer/base/jobs/use-job.ts';
import { useFiles } from '#renderer/base/state/files.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getResolver, useProjectStore } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { refreshAssets } from '#renderer/parts/assets/store.ts';
import { exportJob } from '#renderer/parts/preview/export.job.ts';
import { messages } from './messages.ts';
import { type ExportSettings, getExportSettings, markChosen, type Place } from './settings.ts';

/** `accepted` names the risks that the designer has accepted, so any other set of risks asks again. */
export const useExports = create(() => ({ accepted: '', count: 0 }));

export function nameRisks({ risks }: Release, shipped: ListedPack | undefined): string {
  return [shipped?.release, ...risks.map(({ message }) => message.en)].join('\n');
}

export function planFor(pack: BuiltPack, shipped: ListedPack | undefined): Release {
  return planRelease(pack, shipped, wordByName(getResolver().schema));
}

const readAgain = () => useExports.setState(({ count }) => ({ count: count + 1 }));
const getFolder = () => useProjectStore.getState().folder ?? '';

export async function readRecord(): Promise<ListedPack | undefined> {
  const text = await host.call('readShipped', { folder: getFolder() });
  return text === null ? undefined : parseShippedRecord(text);
}

export async function writeRecord(text: string | null): Promise<void> {
  await host.call('writeShipped', { folder: getFolder(), text });
  readAgain();
}

export async function readPackIn({ folder, isAllowed }: Pick<Place, 'folder' | 'isAllowed'>): Promise<ParsedPack> {
  if (!isAllowed) throw new Failure(messages.unchosen({ folder }));
  const contents = await host.call('readPack', { folder });
  if (contents) return parsePackFolder(contents);
  throw new Failure(messages.noPackThere, { file: folder });
}

export async function writePack(
  { out, code }: ExportSettings,
  { files }: SealedPack,
  loaders?: TextFile[],
): Promise<void> {
  for (const [place, texts] of [
    [code, loaders],
    [out, files],
  ] as const) {
    if (!place || !texts) continue;
    await host.call('writePack', { folder: place.folder, files: texts });
    markChosen(place.column, place.folder);
  }
  readAgain();
  const { folder } = out;
  notify(code && loaders ? messages.exportedWithCode({ folder, code: code.folder }) : messages.exported({ folder }));
}

export const toExportOptions = ({ side, code }: ExportSettings) => ({ side, isCodeApart: code !== undefined });

/** Nobody is looking, so it writes only where the designer has chosen to, and only what needs no decision. */
export async function exportAfterSave(): Promise<void> {
  const settings = getExportSettings();
  const { out, against, isOnSave } = settings;
  const { disk } = useFiles.getState();
  if (!isOnSave || !disk) return;
  const mayWrite = out.isChosen && settings.code?.isChosen !== false && disk.stored.damaged.size === 0;
  const { pack, code } = mayWrite
    ? await runJob(
        exportJob,
        { ...toExportOptions(settings), assets: await refreshAssets() },
        { project: disk.stored.project },
      )
    : {};
  if (pack) {
    const shipped = (await readRecord()) ?? (against && (await readPackIn(against)));
    const release = planFor(pack, shipped);
    const isAccepted = release.risks.length === 0 || useExports.getState().accepted === nameRisks(release, shipped);
    const last = await readPackIn(out).catch(() => undefined);
    if (isAccepted && listDropped(release, last).length === 0) return writePack(settings, release.pack, code);
  }
  notify(messages.notOnSave, { action: { label: messages.look, run: () => goToPage('export') } });
}
