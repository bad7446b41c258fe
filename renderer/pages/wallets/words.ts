import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { type Text, verbatim } from '#core/base/text/text.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Gain } from '#core/game/wallet-lab/play.ts';
import { messages } from './messages.ts';

export function nameAt(resolver: Resolver, address: string): string {
  const { table, key = '' } = parseAddress(address);
  return nameOfRow(resolver, table, key);
}

/** What kind of source or sink a row is: a reward's trigger, or else its table. */
export function describeKind(resolver: Resolver, address: string, isSource: boolean): Text {
  const { table, key = '' } = parseAddress(address);
  const trigger = resolver.cell(table, key, 'trigger')?.value;
  const choices = table === 'rewards' ? resolver.schema.tables.get(table)?.columns.get('trigger')?.choices : undefined;
  const kinds: Record<string, Text> = {
    perks: isSource ? messages.duplicates : messages.perk,
    chests: messages.chest,
    items: messages.item,
    resets: messages.reset,
  };
  return choices?.find(({ value }) => value === trigger)?.label ?? kinds[table] ?? verbatim('');
}

/** "2d 4h sooner", or in a game with no end "× 3.2 coins". With a `count`, it is the gain for each of so many. */
export function describeGain(gain: Gain | undefined, count = 1): Text {
  if (!gain) return verbatim('–');
  if ('earnedTimes' in gain) return messages.timesCoins({ times: formatAmount(gain.earnedTimes) });
  const seconds = Math.abs(gain.seconds / count);
  if (Math.abs(gain.seconds) < 1) return messages.noSooner;
  return messages[gain.seconds > 0 ? 'sooner' : 'later']({ time: formatDuration(seconds) });
}
