import { create } from 'zustand';
import { Failure } from '#core/base/text/failure.ts';
import type { SealedPack } from '#core/tools/pack/manifest.ts';
import { type ParsedPack, parsePackFolder } from '#core/tools/pack/open-pack.ts';
import { planRelease, type Release } from '#core/tools/release/plan-release.ts';
import { host } from '#renderer/base/host/host.ts';
import { runJob } from '#renderer/base/jobs/use-job.ts';
import { useFiles } from '#renderer/base/state/files.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { exportJob } from '#renderer/parts/preview/export.job.ts';
import { messages } from './messages.ts';
import { getExportSettings, markChosen, type Place } from './settings.ts';

/** `accepted` names the risks that the designer has accepted, so any other set of risks asks again. */
export const useExports = create(() => ({ accepted: '', count: 0 }));

export function nameRisks({ risks }: Release, shipped: ParsedPack | undefined): string {
  return [shipped?.release, ...risks.map(({ message }) => message.en)].join('\n');
}

export function planFor(pack: SealedPack, shipped: ParsedPack | undefined): Release {
  return shipped ? planRelease(pack, shipped) : { pack, risks: [], ids: [] };
}

export async function readPackIn({ folder, isAllowed }: Pick<Place, 'folder' | 'isAllowed'>): Promise<ParsedPack> {
  if (!isAllowed) throw new Failure(messages.unchosen({ folder }));
  const contents = await host.call('readPack', { folder });
  if (contents) return parsePackFolder(contents);
  throw new Failure(messages.noPackThere, { file: folder });
}

export async function writePack(folder: string, { files }: SealedPack): Promise<void> {
  await host.call('writePack', { folder, files });
  markChosen('exportFolder', folder);
  useExports.setState(({ count }) => ({ count: count + 1 }));
  notify(messages.exported({ folder }));
}

/** Nobody is looking, so it writes only where the designer has chosen to, and only what needs no decision. */
export async function exportAfterSave(): Promise<void> {
  const { out, against, isOnSave } = getExportSettings();
  const { disk } = useFiles.getState();
  if (!isOnSave || !disk) return;
  const mayWrite = out.isChosen && disk.stored.damaged.size === 0;
  const { pack } = mayWrite ? await runJob(exportJob, null, { project: disk.stored.project }) : {};
  const shipped = pack && against && (await readPackIn(against));
  const release = pack && planFor(pack, shipped);
  if (release && (release.risks.length === 0 || useExports.getState().accepted === nameRisks(release, shipped)))
    return writePack(out.folder, release.pack);
  notify(messages.notOnSave, { action: { label: messages.look, run: () => goToPage('export') } });
}
