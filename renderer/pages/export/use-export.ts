import { useEffect, useMemo, useState } from 'react';
import type { Failure } from '#core/base/text/failure.ts';
import { isError } from '#core/engine/checks/problem.ts';
import { listFileChanges } from '#core/tools/pack/changes.ts';
import { type ParsedPack, parsePack } from '#core/tools/pack/open-pack.ts';
import { zipPack } from '#core/tools/pack/zip.ts';
import { saveFile } from '#renderer/base/host/single-files.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { getProjectName, useFiles } from '#renderer/base/state/files.ts';
import { usePreference } from '#renderer/base/state/preferences.ts';
import { useProjectStore, useResolver } from '#renderer/base/state/project.ts';
import { toFailure } from '#renderer/base/state/toasts.ts';
import { useAttempt } from '#renderer/parts/files/use-attempt.tsx';
import { exportJob } from '#renderer/parts/preview/export.job.ts';
import { nameRisks, planFor, readPackIn, useExports, writePack } from './exporting.ts';
import { getExportSettings, type Place } from './settings.ts';

/** The pack in a folder, read again after each export. */
function usePackIn(place: Place | undefined): { pack?: ParsedPack; failure?: Failure; isPending?: boolean } {
  const { folder, isAllowed = false } = place ?? {};
  const request = `${useExports(({ count }) => count)} ${isAllowed} ${folder}`;
  const [result, setResult] = useState<{ request?: string; pack?: ParsedPack; failure?: Failure }>({});
  useEffect(() => {
    if (folder === undefined) return;
    let isWanted = true;
    readPackIn({ folder, isAllowed }).then(
      (pack) => isWanted && setResult({ request, pack }),
      (thrown) => isWanted && setResult({ request, failure: toFailure(thrown) }),
    );
    return () => {
      isWanted = false;
    };
  }, [folder, isAllowed, request]);
  if (folder === undefined) return {};
  return result.request === request ? result : { isPending: true };
}

/** What an export would write now, how that differs from the last, and what stands in its way. */
export function useExport() {
  useResolver();
  const project = useProjectStore(({ folder }) => folder);
  usePreference(`exportFolder.${project}`, '');
  usePreference(`exportAgainst.${project}`, '');
  const settings = getExportSettings();
  const job = useJob(exportJob, null);
  const [last, shipped] = [usePackIn(settings.out), usePackIn(settings.against)];
  // A damaged file's rows are missing or stale, which no check would notice.
  const damage = useFiles(({ disk }) => [...(disk?.stored.damaged.values() ?? [])][0]);
  const built = damage ? undefined : job.value?.pack;
  const release = useMemo(() => built && planFor(built, shipped.pack), [built, shipped.pack]);
  const changes = useMemo(() => release && listFileChanges(last.pack, parsePack(release.pack)), [release, last.pack]);
  const riskName = release ? nameRisks(release, shipped.pack) : '';
  const isAccepted = useExports(({ accepted }) => accepted === riskName);
  const { attempt, failure, isBusy } = useAttempt();

  const isPending = job.isPending || !!shipped.isPending;
  const isClear = !isPending && !isBusy && !shipped.failure && (release?.risks.length === 0 || isAccepted);
  const pack = isClear ? release?.pack : undefined;
  return {
    ...{ settings, release, changes, last, shipped, isPending, isAccepted },
    problems: job.value?.problems ?? [],
    errors: job.value?.problems.filter(isError) ?? [],
    failure: failure ?? damage ?? job.failure,
    canZip: pack !== undefined,
    canExport: pack !== undefined && settings.out.isAllowed,
    accept: (isAccepting: boolean) => useExports.setState({ accepted: isAccepting ? riskName : '' }),
    write: (then?: () => void) => pack && attempt(() => writePack(settings.out.folder, pack).then(then)),
    saveZip: () => pack && attempt(() => saveFile(`${getProjectName()}.zip`, zipPack(pack))),
  };
}

export type ExportState = ReturnType<typeof useExport>;
