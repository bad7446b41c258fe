import { useEffect, useState } from 'react';
import type { Project } from '#core/engine/project/project.ts';
import type { Area } from '#core/tools/excel/areas.ts';
import type { Choice } from '#core/tools/merge/conflict.ts';
import { isCancellation, JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { useLanguage } from '#renderer/base/state/appearance.ts';
import { reportError, toFailure } from '#renderer/base/state/toasts.ts';
import { cellsJob, type ImportChoices, type ImportPreview, importJob } from './sheets.job.ts';
import type { ShownCells } from './shown-cells.ts';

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
  const language = useLanguage();
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => () => worker.stop(), [worker]);
  useEffect(() => {
    const controller = new AbortController();
    const show = (preview: ImportPreview) => controller.signal.aborted || setAnswer({ preview, project, choices });
    worker
      .run(importJob, { ...source, language, choices }, { project, signal: controller.signal })
      .then(
        show,
        (thrown) => isCancellation(thrown) || show({ sheets: [], views: [], failure: toFailure(thrown).text }),
      );
    return () => controller.abort();
  }, [worker, source, project, language, choices]);
  const isCurrent = answer?.project === project && answer.choices === choices;
  const settle = async (winners: ReadonlyMap<string, Choice>) =>
    (await worker.run(importJob, { ...source, language, choices, winners }, { project })).outcome;

  const [area, showArea] = useState<Area>();
  const [cells, setCells] = useState<ShownCells>(new Map());
  const encoding = answer?.choices.encoding;
  useEffect(() => {
    if (!area) return;
    const controller = new AbortController();
    worker
      .run(cellsJob, area, { project, signal: controller.signal })
      .then(setCells, (thrown) => isCancellation(thrown) || reportError(thrown));
    return () => controller.abort();
  }, [worker, project, area, encoding]);
  return { cells, showArea, preview: answer?.preview, before: answer?.project ?? project, isCurrent, settle };
}
