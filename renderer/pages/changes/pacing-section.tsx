import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { TARGET_HEADINGS } from '#core/game/review/pacing.ts';
import { type PacingReview, reviewPacing } from '#core/game/review/review.ts';
import { messages as words } from '#core/tools/diff/messages.ts';
import { AddressLink, FailureNotice, Section } from '#renderer/base/controls/layout.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { type JobState, useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { PacingList } from '#renderer/parts/preview/pacing-list.tsx';
import { Report } from '#renderer/parts/preview/parts.tsx';
import { messages } from './messages.ts';
import { pacingJob } from './pacing.job.ts';

const SHOWN_AT_FIRST = 8;
const worker = new JobWorker();

interface PacingState {
  readonly jobs: readonly JobState<unknown, unknown>[];
  /** Missing until both projects have been played. */
  readonly review: PacingReview | undefined;
}

/** Undefined unless both projects have players. */
export function usePacing(before: Resolver, after: Resolver): PacingState | undefined {
  const input = [before, after].every(({ schema }) => schema.tables.has('policies')) ? null : undefined;
  const now = useJob(pacingJob, input, 'present', worker);
  const old = useJob(pacingJob, input, before.project, worker);
  if (input === undefined) return undefined;
  return {
    jobs: [now, old],
    review: now.isPending || old.isPending ? undefined : reviewPacing(after, now.value, old.value),
  };
}

export function PacingSection({ jobs, review }: PacingState) {
  const failure = jobs.find((job) => job.failure)?.failure;
  return (
    <Section title={words.pacing} actions={<JobProgress label={messages.playing} jobs={jobs} worker={worker} />}>
      {failure && <FailureNotice failure={failure} />}
      {review?.changes.length === 0 && review.targets.length === 0 && <p className="muted">{t(words.samePacing)}</p>}
      {review && <PacingList changes={review.changes} shownAtFirst={SHOWN_AT_FIRST} />}
      {review && review.targets.length > 0 && (
        <Report label={words.target} headings={TARGET_HEADINGS} numbers={[]}>
          {review.targets.map(({ now, cells: [name = '', range = '', was = '', is = ''] }) => (
            <tr key={now.key}>
              <th scope="row">
                <AddressLink address={addressOf('targets', now.key)}>{t(name)}</AddressLink>
              </th>
              <td>{t(range)}</td>
              <td className="muted">{t(was)}</td>
              <td className={now.met ? 'good-text' : 'warning-text'}>{t(is)}</td>
            </tr>
          ))}
        </Report>
      )}
    </Section>
  );
}
