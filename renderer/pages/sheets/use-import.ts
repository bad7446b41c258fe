import { useEffect, useState } from 'react';
import type { Project } from '#core/engine/project/project.ts';
import type { Choice } from '#core/tools/merge/conflict.ts';
import { isCancellation, JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { toFailure } from '#renderer/base/state/toasts.ts';
import { type ImportChoices, type ImportPreview, importJob } from './sheets.job.ts';

export interface ChosenFile {
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly detectedEncoding?: string;
}

/** A preview, and all that it was worked out from. */
interface Answer {
  readonly preview: ImportPreview;
  readonly project: Project;
  readonly choices: ImportChoices;
}

/** Plans the import in a worker of its own, which closing the dialog stops. The last answer stays while the next comes. */
export function useImport(source: ChosenFile, project: Project, choices: ImportChoices) {
  const [worker] = useState(() => new JobWorker());
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => () => worker.stop(), [worker]);
  useEffect(() => {
    const controller = new AbortController();
    const show = (preview: ImportPreview) => controller.signal.aborted || setAnswer({ preview, project, choices });
    worker
      .run(importJob, { ...source, choices }, { project, signal: controller.signal })
      .then(
        show,
        (thrown) => isCancellation(thrown) || show({ sheets: [], views: [], failure: toFailure(thrown).text }),
      );
    return () => controller.abort();
  }, [worker, source, project, choices]);
  const isCurrent = answer?.project === project && answer.choices === choices;
  const settle = async (winners: ReadonlyMap<string, Choice>) =>
    (await worker.run(importJob, { ...source, choices, winners }, { project })).outcome;
  return { preview: answer?.preview, before: answer?.project ?? project, isCurrent, settle };
}
