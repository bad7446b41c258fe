import { WandSparkles } from 'lucide-react';
import { useMemo } from 'react';
import { joinTexts, verbatim } from '#core/base/text/text.ts';
import type { Project } from '#core/engine/project/project.ts';
import { type Knob, turnKnobs } from '#core/game/tuning/knobs.ts';
import type { Proposal } from '#core/game/tuning/proposal.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { NumberInput } from '#renderer/base/controls/fields.tsx';
import { AddressLink, FailureNotice, Notice, Section } from '#renderer/base/controls/layout.tsx';
import { UnfinishedNotice } from '#renderer/base/controls/left-out-notice.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { useProject } from '#renderer/base/state/project.ts';
import { useKeptState } from './kept-state.ts';
import { messages } from './messages.ts';
import { BothCurves, ChangeTable, TargetTable } from './proposal-view.tsx';
import { CORES, discardTuning, FIRST_SEED, startTuning, stopTuning, useTuneRun } from './tune-run.ts';
import { proposalJob, standingJob } from './tuning.job.ts';

function Standing() {
  const { value: targets, failure, isPending } = useJob(standingJob, null);
  if (failure) return <FailureNotice failure={failure} />;
  if (!targets) return null;
  const met = targets.filter((target) => target.met).length;
  const isContent = met === targets.length && met > 0;
  return (
    <div className="stack" aria-busy={isPending}>
      <p>
        {t(isContent ? messages.nothingToTune : messages.standing({ met, count: targets.length }))}{' '}
        <AddressLink address="targets">{t(messages.editTargets)}</AddressLink>
      </p>
      <UnfinishedNotice />
      {targets.length > 0 && <TargetTable targets={targets} />}
    </div>
  );
}

function Outcome({ proposal }: { proposal: Proposal }) {
  const count = proposal.knobs.filter(({ knob, to }) => to !== knob.value).length;
  if (proposal.met) return <Notice>{t(count === 0 ? messages.nothingToTune : messages.allMet({ count }))}</Notice>;
  const bounded = proposal.knobs.filter(({ bound }) => bound).map(({ knob }) => verbatim(knob.name));
  return (
    <Notice tone="warning">
      {t(messages.someMissed({ count: proposal.targets.filter(({ met }) => !met).length }))}{' '}
      {bounded.length > 0 && t(messages.atBounds({ knobs: joinTexts(bounded) }))}
    </Notice>
  );
}

interface FoundProps {
  base: Project;
  knobs: readonly Knob[];
  values: readonly number[];
  isRunning: boolean;
}

function Found({ base, knobs, values, isRunning }: FoundProps) {
  const isStale = useProject() !== base;
  const { value: proposal, failure, isPending } = useJob(proposalJob, { knobs, values }, base);
  const proposed = useMemo(() => turnKnobs(base, knobs, values), [base, knobs, values]);
  const accept = async () => {
    if (await edit(messages.acceptStep, () => proposed)) discardTuning();
  };
  const actions = !isRunning && (
    <>
      <Button onClick={discardTuning}>{t(messages.discard)}</Button>
      <Button variant="primary" disabled={isStale || isPending || proposed === base} onClick={accept}>
        {t(messages.accept)}
      </Button>
    </>
  );
  return (
    <Section title={isRunning ? messages.bestSoFar : messages.proposal} actions={actions}>
      {failure && <FailureNotice failure={failure} />}
      {isStale && <Notice tone="warning">{t(messages.stale)}</Notice>}
      {proposal && (
        <div className="stack" aria-busy={isPending}>
          {!isRunning && !isPending && <Outcome proposal={proposal} />}
          <ChangeTable proposal={proposal} />
          <TargetTable targets={proposal.targets} />
          {!isRunning && !isStale && proposed !== base && <BothCurves proposed={proposed} />}
        </div>
      )}
    </Section>
  );
}

export function TuneView() {
  const { project, knobs, progress, isRunning, failure } = useTuneRun();
  const [seed, setSeed] = useKeptState<number>('seed', FIRST_SEED);
  const isAsStarted = useProject() === project;
  return (
    <>
      {isRunning ? (
        <div className="row wrap" aria-busy>
          <progress aria-label={t(messages.searching)} />
          <span className="grow">
            {t(
              messages.progress({
                stage: messages[progress?.stage ?? 'scanning'],
                trials: progress?.trials ?? 0,
                cores: CORES,
              }),
            )}
          </span>
          <Button disabled={!progress} onClick={stopTuning}>
            {t(messages.takeBest)}
          </Button>
          <Button onClick={discardTuning}>{t(messages.cancel)}</Button>
        </div>
      ) : (
        <div className="row">
          <Button variant={progress ? undefined : 'primary'} icon={WandSparkles} onClick={() => startTuning(seed)}>
            {t(messages.start)}
          </Button>
          <span className="muted">{t(messages.seed)}</span>
          <NumberInput
            aria-label={t(messages.seed)}
            value={seed}
            onChange={setSeed}
            min={0}
            max={2 ** 32 - 1}
            isInteger
          />
        </div>
      )}
      {failure && isAsStarted && <FailureNotice failure={failure} />}
      {project && knobs && progress ? (
        <Found base={project} knobs={knobs} values={progress.best.values} isRunning={isRunning} />
      ) : (
        <Standing />
      )}
    </>
  );
}
