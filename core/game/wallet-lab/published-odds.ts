import { formatAmount, formatPercent } from '#core/base/text/format.ts';
import { defineMessages, type Text, verbatim } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { siftRows } from '#core/engine/resolve/sift-rows.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { findOdds, type Odds } from '../wallets/odds.ts';
import { chests, drops, GIFT_TABLES } from '../wallets/tables.ts';

const messages = defineMessages({
  draws: ['{name}: {draws} {draws|draw|draws}, with these odds for each.', '{name}：抽取 {draws} 次，每次概率如下。'],
  line: ['{name}: {odds}', '{name}：{odds}'],
  lineWithPity: ['{name}: {odds} ({overall} with the guarantee)', '{name}：{odds}（含保底综合概率 {overall}）'],
  rare: ['{name} (rare)', '{name}（稀有）'],
  pity: [
    'Guarantee: after {pity} {pity|draw|draws} in a row with nothing rare, the next is rare.',
    '保底：连续 {pity} 次未获得稀有物品，下一次必定获得。',
  ],
});

export interface DropOdds extends Odds {
  readonly key: string;
  readonly name: string;
  readonly rare: boolean;
}

/** Its own name, or else what it gives: "50 × Gems". */
function nameDrop(resolver: Resolver, drop: ResolvedRow<typeof drops>): string {
  const column = (['currency', 'perk', 'item', 'givesChest'] as const).find((each) => drop[each] !== null);
  if (!column || nameOfRow(resolver, drops.name, drop.key) !== drop.key) return drop.name;
  const thing = nameOfRow(resolver, GIFT_TABLES[column === 'givesChest' ? 'chest' : column], drop[column] ?? '');
  const amount = drop.amount.expression;
  return typeof amount === 'number' && amount !== 1 ? `${formatAmount(amount)} × ${thing}` : thing;
}

/** The odds of one chest's drops. While some are unfinished or wrong, they are left out and the others' are too high. */
export function readOdds(resolver: Resolver, chest: string) {
  const { rows, leftOut } = siftRows(resolver, drops, chest);
  const all = findOdds(rows, resolver.value(chests, chest, 'pity') ?? null);
  const odds = rows.map((drop, at): DropOdds => {
    return { ...(all[at] as Odds), key: drop.key, name: nameDrop(resolver, drop), rare: drop.rare };
  });
  return { odds, leftOut, hasPity: odds.some(({ base, withPity }) => base !== withPity) };
}

/** The lines that a store's page shows before a chest is bought. No odds are rounded to nothing. */
export function publishOdds(resolver: Resolver, chest: string): Text[] {
  const { odds, hasPity } = readOdds(resolver, chest);
  const lines = odds
    .filter(({ base }) => base > 0)
    .map(({ name, rare, base, withPity }) =>
      messages[hasPity ? 'lineWithPity' : 'line']({
        name: rare && hasPity ? messages.rare({ name }) : verbatim(name),
        odds: formatPercent(base, 4),
        overall: formatPercent(withPity, 4),
      }),
    );
  const [draws = 1, pity] = [resolver.value(chests, chest, 'draws'), resolver.value(chests, chest, 'pity')];
  const heading = messages.draws({ name: nameOfRow(resolver, chests.name, chest), draws });
  return [heading, ...lines, ...(hasPity && pity ? [messages.pity({ pity })] : [])];
}
