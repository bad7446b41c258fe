import { formatAmount } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Gift } from '#core/runtime/wallet-economy.ts';
import type { WalletRules } from '#core/runtime/wallet-rules.ts';
import { SlotFailure } from '../economy/slot-failure.ts';
import { messages } from './messages.ts';
import { findOdds } from './odds.ts';

/** A currency, a chest, or a perk at its maximum, with what one of it turns into. */
interface Node {
  readonly table: string;
  readonly key: string;
  readonly yields: { readonly node: Node; readonly amount: number }[];
  /** What it comes to in the end, beside the others. */
  worth: number;
}

const ROUNDS = 600;
const TOLERANCE = 1e-7;

function buildGraph({ economy }: WalletRules, findAmount: (gift: Gift) => number): Node[] {
  const make = (table: string, rows: readonly { key: string }[]) =>
    new Map(rows.map(({ key }): [string, Node] => [key, { table, key, yields: [], worth: 1 }]));
  const nodes = {
    currency: make('currencies', economy.currencies),
    chest: make('chests', economy.chests),
    perk: make('perks', economy.perks),
    item: make('items', []),
  };
  const link = (from: Node | undefined, node: Node | undefined, amount: number) => {
    if (!from || !node || !(amount > 0 && amount < Infinity)) return;
    const at = from.yields.findIndex((each) => each.node === node);
    if (at < 0) from.yields.push({ node, amount });
    else from.yields[at] = { node, amount: amount + (from.yields[at]?.amount ?? 0) };
  };
  for (const { key, duplicateCurrency, duplicateAmount } of economy.perks)
    link(nodes.perk.get(key), nodes.currency.get(duplicateCurrency ?? ''), duplicateAmount);
  for (const chest of economy.chests) {
    const node = nodes.chest.get(chest.key);
    link(nodes.currency.get(chest.currency ?? ''), node, 1 / (chest.cost ?? Infinity));
    const odds = findOdds(chest.drops, chest.pity);
    for (const [at, { gift }] of chest.drops.entries())
      link(node, nodes[gift.kind].get(gift.key), chest.draws * (odds[at]?.withPity ?? 0) * findAmount(gift));
  }
  return [...nodes.currency.values(), ...nodes.chest.values(), ...nodes.perk.values()];
}

/** A currency is spent on the one best chest, while a chest gives all its drops. */
function findYield({ table, yields }: Node): number {
  let total = 0;
  for (const { node, amount } of yields)
    total = table === 'currencies' ? Math.max(total, amount * node.worth) : total + amount * node.worth;
  return total;
}

/** Leaves a worth only to nodes that, among themselves, give back at least what they take. */
function keepSelfFeeding(nodes: readonly Node[]): void {
  // This is power iteration, halved with the old worths so that it settles on a cycle too.
  for (let round = 0; round < ROUNDS; round++) {
    const next = nodes.map((node) => node.worth + findYield(node));
    const most = next.reduce((a, b) => Math.max(a, b), 0);
    for (const [at, node] of nodes.entries()) node.worth = (next[at] as number) / most;
  }
  for (let isChanged = true; isChanged; ) {
    const fading = nodes.filter((node) => node.worth > 0 && findYield(node) < node.worth * (1 - TOLERANCE));
    for (const node of fading) node.worth = 0;
    isChanged = fading.length > 0;
  }
}

/**
 * A way to open chests for ever, such as one that pays back what it costs, as an error with its path. It goes by mean
 * odds with pity, and takes perks to be at their maximum.
 */
export function findLoop(rules: WalletRules, findAmount: (gift: Gift) => number): SlotFailure | undefined {
  const nodes = buildGraph(rules, findAmount);
  keepSelfFeeding(nodes);
  const walked: Node[] = [];
  let at = nodes.find(({ worth }) => worth > 0);
  while (at && !walked.includes(at)) {
    walked.push(at);
    at = at.yields.reduce((a, b) => (b.amount * b.node.worth > a.amount * a.node.worth ? b : a)).node;
  }
  if (!at) return undefined;
  const cycle = walked.slice(walked.indexOf(at));
  const first = cycle.indexOf(nodes.find((node) => cycle.includes(node)) as Node);
  const path = [...cycle.slice(first), ...cycle.slice(0, first + 1)];
  const chest = path.find(({ table }) => table === 'chests') as Node;
  const ratio = formatAmount(cycle.reduce((product, node) => (product * findYield(node)) / node.worth, 1));
  return new SlotFailure(
    (name) => messages.loop({ ratio, path: path.map(({ table, key }) => name(table, key)).join(' → ') }),
    path[0] === chest ? addressOf('chests', chest.key) : addressOf('chests', chest.key, 'cost'),
  );
}
