import { Failure } from '#core/base/text/failure.ts';
import { fitPlayer } from '#core/game/observed/fit-player.ts';
import { previewLog } from '#core/game/observed/log/columns.ts';
import { gunzipPortably, type LogFile } from '#core/game/observed/log/log-text.ts';
import { readObserved, requireObservable } from '#core/game/observed/observation.ts';
import { type LogOptions, readLog } from '#core/game/observed/read-log.ts';
import { guessLogColumns, listReleases } from '#core/game/observed/slot-ids.ts';
import type { Group } from '#core/game/observed/tally.ts';
import { parseShippedRecord } from '#core/tools/release/shipped-record.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';
import { throttle } from '../campaign.job.ts';
import { logMessages } from './messages.ts';

/** A `File` crosses to a worker as a handle, so its bytes pass through neither the page nor the host. */
export interface LogSource {
  readonly file: File;
  /** The text of the record of what shipped. */
  readonly record: string | null;
}

function openLog(file: File): LogFile {
  return {
    name: file.name,
    bytes: file.size,
    gunzip: gunzipPortably,
    async *read() {
      const reader = file.stream().getReader();
      try {
        for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
      } catch {
        throw new Failure(logMessages.unreadable, { file: file.name });
      } finally {
        await reader.cancel().catch(() => {});
      }
    },
  };
}

const readRecord = (record: string | null) => (record === null ? undefined : parseShippedRecord(record));

export const previewLogJob = defineJob({
  name: 'log-preview',
  isQuick: true,
  async run(resolver, { file, record }: LogSource) {
    requireObservable(resolver);
    const [preview, shipped] = [await previewLog(openLog(file)), readRecord(record)];
    return { preview, guessed: guessLogColumns(resolver, preview, shipped), releases: listReleases(shipped) };
  },
});

export const readLogJob = defineJob({
  name: 'log-read',
  run: (resolver, { file, record, ...options }: LogSource & Omit<LogOptions, 'shipped' | 'onProgress'>, report) =>
    readLog(resolver, openLog(file), { ...options, shipped: readRecord(record), onProgress: throttle(report) }),
});

export interface FitInput {
  readonly observation: string;
  readonly group: Group;
  readonly policy: string;
}

export const fitPlayerJob = defineJob({
  name: 'fit-player',
  skipsUnfinished: true,
  run: (resolver, { observation, group, policy }: FitInput, report) =>
    fitPlayer(resolver, readObserved(resolver, observation, group), policy, { onProgress: throttle(report) }),
});
