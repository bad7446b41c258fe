import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Failure } from '#core/base/text/failure.ts';
import { addressOf, isValidKey } from '#core/engine/project/address.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { reportCampaign } from '#core/game/lab/campaign-report.ts';
import { describePace, findNearest, findStalls } from '#core/game/observed/compare.ts';
import { fitPlayer } from '#core/game/observed/fit-player.ts';
import { findColumn, NEEDED_ROLES, previewLog } from '#core/game/observed/log/columns.ts';
import type { LogFile } from '#core/game/observed/log/log-text.ts';
import { readEndMs } from '#core/game/observed/log/times.ts';
import { messages as observedMessages } from '#core/game/observed/messages.ts';
import { keepObservation, readObserved, requireObservable } from '#core/game/observed/observation.ts';
import { DEFAULT_CHURN_DAYS, MAX_CHURN_DAYS, readLog } from '#core/game/observed/read-log.ts';
import { guessLogColumns, TODAY } from '#core/game/observed/slot-ids.ts';
import { parseShippedRecord } from '#core/tools/release/shipped-record.ts';
import type { Disk } from '../../host/disk.ts';
import { onFile } from '../../host/failures.ts';
import { messages as hostMessages } from '../../host/messages.ts';
import { readShippedFile } from '../../host/shipped-file.ts';
import { defineCommand } from '../command.ts';
import { reportFit, reportReading, reportStalls } from '../observation-report.ts';
import { messages } from '../observe-messages.ts';
import { argument, flag, numberOption, option, refine, requiredOption } from '../parameters.ts';
import { projectArgument } from '../project.ts';

async function openLog(disk: Disk, path: string): Promise<LogFile> {
  const info = await disk.inspect(await disk.realPath(path));
  if (info?.kind !== 'file') throw new Failure(hostMessages.notAFile, { file: path });
  return {
    name: path,
    bytes: info.bytes,
    read: () => disk.readInPieces(path),
    // The pipeline's errors reach whoever reads its end.
    gunzip: (pieces) => pipeline(pieces, createGunzip({ chunkSize: 1 << 18 }), () => {}),
  };
}

const nameOption = refine(requiredOption('--name <KEY>', messages.name), (name) => {
  if (isValidKey(name)) return name;
  throw new Failure(messages.badName({ name }));
});

const untilOption = refine(option('--until <DAY>', messages.until), (given) => {
  if (given !== undefined && Number.isNaN(readEndMs(given))) throw new Failure(messages.badUntil({ given }));
  return given === undefined ? undefined : readEndMs(given);
});

export default defineCommand({
  name: 'observe',
  summary: messages.summary,
  parameters: {
    loaded: projectArgument,
    path: argument('FILE', messages.file),
    name: nameOption,
    player: option('--player <COLUMN>', messages.player),
    slot: option('--slot <COLUMN>', messages.slot),
    time: option('--time <COLUMN>', messages.time),
    cohort: option('--cohort <COLUMN>', messages.cohort),
    variantColumn: option('--variant-column <COLUMN>', messages.variantColumn),
    releaseColumn: option('--release-column <COLUMN>', messages.releaseColumn),
    release: option('--release <RELEASE>', messages.release),
    churnDays: numberOption('--churn-days <N>', messages.churnDays({ days: DEFAULT_CHURN_DAYS }), {
      min: 0,
      max: MAX_CHURN_DAYS,
    }),
    untilMs: untilOption,
    policy: option('--policy <KEY>', messages.policy),
    fits: flag('--fit', messages.fit),
    isDryRun: flag('--dry-run', messages.dryRun),
  },
  async run({ loaded, path, name, release, churnDays, untilMs, policy, fits, isDryRun, ...typed }, { disk, language }) {
    const { resolver } = loaded;
    requireObservable(resolver);
    const policies = resolver.keys('policies');
    if (policy !== undefined && !policies.includes(policy))
      throw new Failure(messages.noSuchPolicy({ name: policy, known: policies.join(', ') }));
    const record = await readShippedFile(disk, loaded.onDisk.folder);
    const shipped = record === null ? undefined : parseShippedRecord(record);

    const { reading, columns } = await onFile(path, async () => {
      const file = await openLog(disk, path);
      const preview = await previewLog(file);
      const find = (given?: string) => given && (given === 'none' ? null : findColumn(preview, given, path));
      const columns = guessLogColumns(resolver, preview, shipped, {
        ...{ player: find(typed.player), slot: find(typed.slot), time: find(typed.time) },
        ...{ cohort: find(typed.cohort), variant: find(typed.variantColumn), release: find(typed.releaseColumn) },
      });
      const role = NEEDED_ROLES.find((each) => !columns[each]);
      if (role) throw new Failure(messages.nameColumn({ role, columns: preview.columns.join(', ') }), { file: path });
      return {
        columns,
        reading: await readLog(resolver, file, { preview, columns, shipped, release, churnDays, untilMs }),
      };
    });

    const kept = new Resolver(keepObservation(loaded.project, name, reading));
    const observed = readObserved(kept, name);
    const played = (policy === undefined ? policies : [policy]).map((key) => reportCampaign(resolver, key));
    const nearest = findNearest(observed, played);
    if (fits && !nearest) throw new Failure(observedMessages.noPolicy, { address: 'policies' });
    const fit = fits && nearest ? await fitPlayer(kept, observed, nearest.policy) : undefined;
    if (!isDryRun) await loaded.save((project) => keepObservation(project, name, reading));

    const figures = reportReading(resolver, reading, language);
    const stalls = reportStalls(resolver, findStalls(resolver, observed, nearest), nearest?.policy ?? '–');
    const idsOf = release ?? shipped?.release ?? TODAY;
    return {
      json: { ...figures.json, columns, release: idsOf, policy: nearest?.policy ?? null, stalls: stalls.json, fit },
      lines: [
        messages.columns({
          columns: Object.entries(columns)
            .map(([role, column]) => `${role} = ${column}`)
            .join(', '),
        }),
        ...(idsOf === TODAY ? [] : [messages.idsOf({ release: idsOf })]),
        ...figures.lines,
        '',
        ...[nearest?.failure?.text, describePace(resolver, observed, nearest)].flatMap((note) => note ?? []),
        ...stalls.lines,
        ...(fit ? reportFit(fit) : []),
        isDryRun ? messages.notSaved : messages.saved({ address: addressOf('observations', name) }),
      ],
    };
  },
});
