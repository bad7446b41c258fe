import type { Text } from '#core/base/text/text.ts';
import { Button } from '../controls/buttons.tsx';
import { t } from '../state/appearance.ts';
import type { JobWorker } from './job-worker.ts';
import { messages } from './messages.ts';
import type { JobState } from './use-job.ts';

interface JobProgressProps {
  label: Text;
  /** Their progress is a share from 0 to 1. */
  jobs: readonly JobState<unknown, unknown>[];
  worker: JobWorker;
}

/** How far some jobs on a worker of their own have come, with a way to cancel them. Quick work shows nothing. */
export function JobProgress({ label, jobs, worker }: JobProgressProps) {
  if (jobs.some(({ resume }) => resume)) {
    const resumeAll = () => {
      for (const job of jobs) job.resume?.();
    };
    return (
      <span className="row">
        <span className="muted">{t(messages.stopped)}</span>
        <Button onClick={resumeAll}>{t(messages.resume)}</Button>
      </span>
    );
  }
  if (!jobs.some(({ isPending }) => isPending)) return null;
  const share = jobs.map(({ progress }) => progress).find((each) => typeof each === 'number');
  return (
    <span className="row late" aria-busy>
      <span className="muted">{t(label)}</span>
      <progress aria-label={t(label)} value={share} style={{ width: 80 }} />
      <Button onClick={() => worker.stop()}>{t(messages.stop)}</Button>
    </span>
  );
}
