import { describeRange, formatMetric, measureTargets } from '#core/game/targets/targets.ts';
import { defineCommand } from '../command.ts';
import { formatTable } from '../output.ts';
import { projectArgument } from '../project.ts';
import { messages } from '../simulate-messages.ts';
import { blameContent } from '../simulation-report.ts';

export default defineCommand({
  name: 'check',
  summary: messages.check,
  parameters: { project: projectArgument },
  run({ project: { resolver } }, { language }) {
    const results = blameContent(() => measureTargets(resolver));
    const counts = { count: results.length, missed: results.filter(({ met }) => !met).length };
    const rows = results.map((result) => [
      result.key,
      formatMetric(result, result.value),
      describeRange(result),
      result.met ? messages.met : messages.missed,
    ]);
    const table = formatTable([[messages.target, messages.value, messages.wanted], ...rows], language);
    const verdict = counts.missed > 0 ? messages.someMissed(counts) : messages.allMet(counts);
    return {
      json: { targets: results.map(({ key, value, min, max, met }) => ({ key, value, min, max, met })) },
      lines: results.length > 0 ? [...table, '', verdict] : [messages.noTargets],
      failed: counts.missed > 0,
    };
  },
});
