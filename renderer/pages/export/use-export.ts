import { useEffect, useMemo, useRef, useState } from 'react';
import type { Failure } from '#core/base/text/failure.ts';
import { isError } from '#core/engine/checks/problem.ts';
import { listCautions } from '#core/tools/export/cautions.ts';
import { compareSchemas } from '#core/tools/export/schema-changes.ts';
import { listFileChanges } from '#core/tools/pack/changes.ts';
import { type ListedPack, type ParsedPack, parsePack } from '#core/tools/pack/open-pack.ts';
import { zipPack } from '#core/tools/pack/zip.ts';
import { listDropped } from '#core/tools/release/plan-release.ts';
import { host } from '#renderer/base/host/host.ts';
import { saveFile } from '#renderer/base/host/single-files.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { getProjectName, useFiles } from '#renderer/base/state/files.ts';
import { getResolver, useProjectStore } from '#renderer/base/state/project.ts';
import { toFailure } from '#renderer/base/state/toasts.ts';
import { refreshAssets, useAssets } from '#renderer/parts/assets/store.ts';
import { useAttempt } from '#renderer/parts/files/use-attempt.tsx';
import { exportJob } from '#renderer/parts/preview/export.job.ts';
import { nameRisks, planFor, readPackIn, readRecord, toExportOptions, useExports, writePack } from './exporting.ts';
import { namePart } from './part-names.ts';
import { type Place, useExportSettings } from './settings.ts';

interface Reading<Read> {
  readonly pack?: Read;
  readonly failure?: Failure;
  readonly isPending?: boolean;
}

/** Reads again when `subject` changes and after each export, and quietly when the project's folder changes. */
function useReading<Read extends ListedPack>(subject: string, read: () => Promise<Read | undefined>): Reading<Read> {
  const request = `${useExports(({ count }) => count)} ${subject}`;
  const [result, setResult] = useState<Reading<Read> & { request?: string }>({});
  const latest = useRef(read);
  latest.current = read;
  useEffect(() => {
    let turn = 0;
    const look = () => {
      const own = ++turn;
      latest.current().then(
        (pack) => own === turn && setResult({ request, pack }),
        (thrown) => own === turn && setResult({ request, failure: toFailure(thrown) }),
      );
    };
    look();
    const stop = host.on('projectChanged', look);
    return () => {
      turn++;
      stop();
    };
  }, [request]);
  return result.request === request ? result : { isPending: true };
}

function usePackIn(place: Place | undefined): Reading<ParsedPack> {
  return useReading(`${place?.isAllowed} ${place?.folder}`, async () => place && readPackIn(place));
}

/** What an export would write now, how that differs from the last, and what stands in its way. */
export function useExport() {
  const project = useProjectStore(({ folder }) => folder);
  const settings = useExportSettings();
  useEffect(() => void refreshAssets(), []);
  const job = useJob(exportJob, { ...toExportOptions(settings), assets: useAssets(({ assets }) => assets) });
  const [last, named] = [usePackIn(settings.out), usePackIn(settings.against)];
  const record = useReading(project ?? '', readRecord);
  const hasRecord = !!(record.pack || record.failure);
  const shipped: Reading<ListedPack> = hasRecord || record.isPending ? record : named;
  // A damaged file's rows are missing or stale, which no check would notice.
  const damage = useFiles(({ disk }) => [...(disk?.stored.damaged.values() ?? [])][0]);
  const built = damage || job.input?.side !== settings.side ? undefined : job.value?.pack;
  const release = useMemo(() => built && planFor(built, shipped.pack), [built, shipped.pack]);
  const next = useMemo(() => release && parsePack(release.pack), [release]);
  const changes = useMemo(() => next && listFileChanges(last.pack, next), [next, last.pack]);
  const schemas = useMemo(() => next && compareSchemas(next, shipped.pack, last.pack), [next, shipped.pack, last.pack]);
  const destination = { languages: settings.loaders, codeFolder: (settings.code ?? settings.out).folder };
  const riskName = release ? nameRisks(release, shipped.pack) : '';
  const isAccepted = useExports(({ accepted }) => accepted === riskName);
  const dropped = release && !shipped.isPending && !shipped.failure ? listDropped(release, last.pack) : [];
  const [droppable, setDroppable] = useState('');
  const mayDrop = droppable === dropped.join();
  const { attempt, failure, isBusy } = useAttempt();

  const isPending = job.isPending || !!shipped.isPending;
  const isClear = !isPending && !isBusy && !shipped.failure && (release?.risks.length === 0 || isAccepted);
  const isAllowed = settings.out.isAllowed && settings.code?.isAllowed !== false;
  const pack = isClear ? release?.pack : undefined;
  return {
    ...{ settings, release, changes, last, next, shipped, record, hasRecord, dropped, mayDrop, isPending, isAccepted },
    schemas,
    cautions: release ? listCautions(getResolver().schema, release, destination, namePart) : [],
    problems: job.value?.problems ?? [],
    errors: job.value?.problems.filter(isError) ?? [],
    failure: failure ?? damage ?? job.failure,
    canZip: pack !== undefined,
    canExport: pack !== undefined && isAllowed && !last.isPending && (dropped.length === 0 || mayDrop),
    allowDropping: (isOn: boolean) => setDroppable(isOn ? dropped.join() : ''),
    accept: (isAccepting: boolean) => useExports.setState({ accepted: isAccepting ? riskName : '' }),
    write: (then?: () => void) => pack && attempt(() => writePack(settings, pack, job.value?.code).then(then)),
    saveZip: () =>
      pack &&
      attempt(() => saveFile(`${getProjectName()}${settings.side ? `-${settings.side}` : ''}.zip`, zipPack(pack))),
  };
}

export type ExportState = ReturnType<typeof useExport>;
