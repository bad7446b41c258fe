import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Language } from '#core/base/text/text.ts';
import { describeRange, formatMetric } from '#core/game/targets/targets.ts';
import { turnKnobs } from '#core/game/tuning/knobs.ts';
import { describeProposal, type Proposal, prepareTask } from '#core/game/tuning/proposal.ts';
import { DEFAULT_MAX_TRIALS, searchKnobs } from '#core/game/tuning/search.ts';
import { ContentFailure, defineCommand, type Report } from '../command.ts';
import { formatTable } from '../output.ts';
import { flag, numberOption } from '../parameters.ts';
import { projectArgument } from '../project.ts';
import { startTrialWorkers } from '../trial-workers.ts';
import { messages } from './tune-messages.ts';

function report({ knobs, targets, met }: Proposal, isWritten: boolean, language: Language): Report {
  const changes = knobs.filter(({ knob, to }) => to !== knob.value);
  const atBounds = knobs.filter(({ bound }) => bound !== null);
  const changeRows = changes.map(({ knob, to }) => [knob.name, knob.address, String(knob.value), String(to)]);
  const targetRows = targets.map((target) => {
    const miss = (target.missedBy > 0 ? messages.over : messages.under)({
      amount: formatMetric(target, Math.abs(target.missedBy)),
    });
    return [
      target.name,
      describeRange(target),
      formatMetric(target, target.before),
      formatMetric(target, target.value),
      target.met ? messages.met : miss,
    ];
  });
  return {
    json: {
      changes: changes.map(({ knob: { key, address, parameter, value }, to }) => ({
        address,
        from: value,
        to,
        knob: key,
        parameter,
      })),
      targets: targets.map(({ key, value, min, max, met, before, missedBy }) => ({
        key,
        value,
        min,
        max,
        met,
        before,
        missedBy,
      })),
      atBounds: atBounds.map(({ knob, bound }) => ({ knob: knob.key, address: knob.address, bound })),
      written: isWritten,
    },
    lines: [
      ...(changes.length > 0
        ? formatTable([[messages.knob, messages.cell, messages.before, messages.after], ...changeRows], language)
        : [messages.noChanges]),
      '',
      ...formatTable([[messages.target, messages.wanted, messages.before, messages.after], ...targetRows], language),
      ...(met ? [] : atBounds).map(({ knob, to, bound }) =>
        (bound === 'min' ? messages.atMin : messages.atMax)({ name: knob.name, value: to }),
      ),
      ...(changes.length > 0
        ? ['', isWritten ? messages.written({ count: changes.length }) : messages.notWritten]
        : []),
    ],
    failed: !met,
  };
}

export default defineCommand({
  name: 'tune',
  summary: messages.summary,
  parameters: {
    loaded: projectArgument,
    seed: numberOption('--seed <N>', messages.seed, { min: 0, max: 2 ** 32 - 1, whole: true }),
    trials: numberOption('--trials <N>', messages.trials({ count: DEFAULT_MAX_TRIALS }), {
      min: 1,
      max: 1e7,
      whole: true,
    }),
    cores: numberOption('--cores <N>', messages.cores, { min: 1, max: 256, whole: true }),
    write: flag('--write', messages.write),
  },
  async run(
    { loaded: { project, resolver, save }, seed = 1, trials = DEFAULT_MAX_TRIALS, cores, write },
    { installation, language },
  ) {
    const task = catchFailure(() => prepareTask(resolver));
    if (task instanceof Failure) throw new ContentFailure(task.text, task.place);
    const workers = startTrialWorkers(
      join(installation.distFolder, 'cli', 'index.js'),
      project,
      task,
      cores ?? availableParallelism(),
    );
    const { values } = await searchKnobs(task.knobs, { seed, maxTrials: trials, score: workers.score }).finally(
      workers.stop,
    );
    const isWritten = write && task.knobs.some(({ value }, at) => value !== values[at]);
    if (isWritten) await save((saved) => turnKnobs(saved, task.knobs, values));
    return report(describeProposal(resolver, task.knobs, values), isWritten, language);
  },
});
