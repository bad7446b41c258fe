import { formatAmount, formatPercent } from '#core/base/text/format.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Block, Section } from '#core/tools/document/blocks.ts';
import { type Flow, keepAccounts } from '../wallet-lab/accounts.ts';
import { walletsSystem } from '../wallet-system/system.ts';
import { currencies } from '../wallets/tables.ts';
import { messages } from './messages.ts';
import { BLANK, namePlayer, type Played, TIME_AXIS } from './shared.ts';

export function describeCurrencies({ resolver, reports }: Played): Section | undefined {
  const keys = resolver.schema.systems.includes(walletsSystem) ? resolver.keys(currencies.name) : [];
  if (keys.length === 0) return undefined;
  const players = reports.map(({ policy }) => keepAccounts(resolver, policy));
  const describeLargest = ([largest]: readonly Flow[], total: number) => {
    if (!largest?.total) return BLANK;
    const { table, key = '' } = parseAddress(largest.address);
    return messages.share({ name: nameOfRow(resolver, table, key), share: formatPercent(largest.total / total, 2) });
  };
  const describeCurrency = (key: string): Block[] => {
    const name = nameOfRow(resolver, currencies.name, key);
    const own = players.flatMap(({ policy, days, accounts }) =>
      accounts.flatMap((each) => (each.currency === key ? { ...each, days, label: namePlayer(resolver, policy) } : [])),
    );
    const rows = own.map(({ label, earned, spent, balance, days, sources, sinks }) => [
      label,
      ...[earned, earned / days, spent, balance].map((amount) => formatAmount(amount)),
      describeLargest(sources, earned),
      describeLargest(sinks, spent),
    ]);
    const series = own.map(({ label, balances }) => ({ label, kind: 'step' as const, points: balances }));
    const figures = [messages.earned, messages.perDay, messages.spent, messages.left];
    return [
      { heading: name },
      { headings: [messages.player, ...figures, messages.mainSource, messages.mainSink], rows, figures: [1, 2, 3, 4] },
      { chart: { title: messages.balance({ name }), x: TIME_AXIS, y: { label: messages.held }, series } },
    ];
  };
  return { title: messages.currencies, blocks: keys.flatMap(describeCurrency) };
}
