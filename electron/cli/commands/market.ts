import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatDuration, formatNumber } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { playScenario } from '#core/game/market/play-scenario.ts';
import { ContentFailure, defineCommand } from '../command.ts';
import { formatTable } from '../output.ts';
import { requiredOption } from '../parameters.ts';
import { projectArgument } from '../project.ts';
import { messages } from './market-messages.ts';

export default defineCommand({
  name: 'market',
  summary: messages.summary,
  parameters: { loaded: projectArgument, scenario: requiredOption('--scenario <KEY>', messages.scenario) },
  run({ loaded: { resolver }, scenario }, { language }) {
    if (!resolver.schema.tables.has('scenarios')) throw new Failure(messages.noMarket, { address: 'project.systems' });
    resolver.requireAddress(addressOf('scenarios', scenario, 'key'));
    const result = catchFailure(() => playScenario(resolver, scenario));
    if (result instanceof Failure) throw new ContentFailure(result.text, result.place);

    const { ledger, stockpiles, prices } = result;
    const rows = ledger.map(({ seconds, player, resource, amount, balance, reason }) => [
      formatDuration(seconds),
      player,
      resource ?? '',
      amount === 0 ? '' : `${amount > 0 ? '+' : ''}${formatNumber(amount)}`,
      balance === null ? '' : formatNumber(balance),
      reason,
    ]);
    const heading = [
      messages.time,
      messages.player,
      messages.resource,
      messages.amount,
      messages.balance,
      messages.reason,
    ];
    return {
      json: { ledger: ledger.map((entry) => ({ ...entry, reason: entry.reason[language] })), stockpiles, prices },
      lines: formatTable([heading, ...rows], language),
    };
  },
});
