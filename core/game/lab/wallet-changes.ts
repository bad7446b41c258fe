import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { CampaignSlot } from '../simulation/campaign.ts';
import { listLives, readPerkLevels, totalCurrencies } from '../simulation/ledger.ts';
import { messages } from './messages.ts';

interface Shift {
  readonly text: Text;
  readonly tone: 'faster' | 'slower';
  readonly address: string;
}

type Runs = readonly CampaignSlot[];

const toneOf = (isSooner: boolean) => (isSooner ? 'faster' : 'slower');

function listLifeChanges(now: Runs, before: Runs, policy: string): Shift[] {
  const [lives, old] = [listLives(now), listLives(before)];
  const address = addressOf('resets', (lives[0] ?? old[0])?.reset ?? '');
  const changes: Shift[] = [];
  if (lives[0] && old[0]) {
    const [from, to] = [formatDuration(old[0].seconds), formatDuration(lives[0].seconds)];
    const tone = toneOf(lives[0].seconds < old[0].seconds);
    if (from.en !== to.en) changes.push({ text: messages.firstLifeMoves({ policy, from, to }), tone, address });
  }
  if (lives.length !== old.length) {
    const text = messages.livesMove({ policy, from: old.length, to: lives.length });
    changes.push({ text, tone: toneOf(lives.length > old.length), address });
  }
  return changes;
}

/** What has changed in one player's lives, in what they get of each currency, and in the perks that they end with. */
export function listWalletChanges(resolver: Resolver, now: Runs, before: Runs, policy: string): Shift[] {
  const oldTotals = new Map(Object.entries(totalCurrencies(before)));
  const currencies = Object.entries(totalCurrencies(now)).flatMap(([key, { earned }]): Shift[] => {
    const old = oldTotals.get(key)?.earned ?? earned;
    const [from, to] = [formatAmount(old), formatAmount(earned)];
    const text = messages.currencyMoves({ policy, name: nameOfRow(resolver, 'currencies', key), from, to });
    return from === to ? [] : [{ text, tone: toneOf(earned > old), address: addressOf('currencies', key) }];
  });
  const oldLevels = new Map(Object.entries(readPerkLevels(before)));
  const perks = Object.entries(readPerkLevels(now)).flatMap(([key, to]): Shift[] => {
    const from = oldLevels.get(key) ?? to;
    const text = messages.perkMoves({ policy, name: nameOfRow(resolver, 'perks', key), from, to });
    return from === to ? [] : [{ text, tone: toneOf(to > from), address: addressOf('perks', key) }];
  });
  return [...listLifeChanges(now, before, policy), ...currencies, ...perks];
}
