import { sumWeights } from './draws.ts';
import { compileExpression, type Expression } from './expression.ts';
import type { Operations } from './operations.ts';
import type {
  ChestEconomy,
  GateEconomy,
  Gift,
  ItemEconomy,
  PerkEconomy,
  ResetEconomy,
  RewardEconomy,
  WalletEconomy,
} from './wallet-economy.ts';

/** A chest's drops, as the draw reads them. */
export interface Odds {
  readonly weights: readonly number[];
  readonly any: readonly boolean[];
  readonly rare: readonly boolean[];
  readonly totals: readonly number[];
  readonly rareTotals: readonly number[];
  /** Whether a rare drop can come, without which pity does nothing. */
  readonly hasRare: boolean;
}

function byKey<Row extends { readonly key: string }>(rows: readonly Row[]): ReadonlyMap<string, Row> {
  return new Map(rows.map((row) => [row.key, row]));
}

function findOdds({ drops }: ChestEconomy): Odds {
  const weights = drops.map(({ weight }) => weight);
  return {
    weights,
    any: drops.map(() => true),
    rare: drops.map(({ rare }) => rare),
    totals: sumWeights(weights),
    rareTotals: sumWeights(drops.map(({ weight, rare }) => (rare ? weight : 0))),
    hasRare: drops.some(({ weight, rare }) => rare && weight > 0),
  };
}

/** A game's wallet tables, ready to be looked up. All wallets of one game share it. */
export class WalletRules {
  readonly economy: WalletEconomy;
  readonly rewards: ReadonlyMap<string, RewardEconomy>;
  readonly perks: ReadonlyMap<string, PerkEconomy>;
  readonly chests: ReadonlyMap<string, ChestEconomy>;
  readonly items: ReadonlyMap<string, ItemEconomy>;
  readonly gates: ReadonlyMap<string, GateEconomy>;
  readonly resets: ReadonlyMap<string, ResetEconomy>;
  readonly odds: ReadonlyMap<string, Odds>;
  private readonly operations: Operations;
  private readonly compiled = new Map<Expression, (first: number, second: number) => number>();

  constructor(economy: WalletEconomy, operations: Operations) {
    this.economy = economy;
    this.operations = operations;
    this.rewards = byKey(economy.rewards);
    this.perks = byKey(economy.perks);
    this.chests = byKey(economy.chests);
    this.items = byKey(economy.items);
    this.gates = byKey(economy.gates);
    this.resets = byKey(economy.resets);
    this.odds = new Map(economy.chests.map((chest) => [chest.key, findOdds(chest)]));
  }

  findAmount({ amount }: Gift, cityIndex: number, playerLevel: number): number {
    return typeof amount === 'number'
      ? amount
      : this.compile(amount, 'cityIndex', 'playerLevel')(cityIndex, playerLevel);
  }

  /** Before it is rounded down. Where the formula has no answer or is below 0, as a logarithm is at first, it is 0. */
  findGain({ gain }: ResetEconomy, lifeEarned: number, lifetimeEarned: number): number {
    const found = this.compile(gain, 'lifeEarned', 'lifetimeEarned')(lifeEarned, lifetimeEarned);
    return Math.max(0, found) || 0;
  }

  private compile(expression: Expression, first: string, second: string) {
    let run = this.compiled.get(expression);
    if (!run) {
      run = compileExpression(expression, [first, second], this.operations);
      this.compiled.set(expression, run);
    }
    return run;
  }
}
