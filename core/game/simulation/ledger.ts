import { addressOf } from '#core/engine/project/address.ts';
import { MOMENT_SECONDS } from '#core/runtime/wallet.ts';
import type { Counts, GiftKind, WalletChange } from '#core/runtime/wallet-economy.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import type { WalletCarry } from './carry.ts';

/** A line of the ledger. A purchase has two, at one address: the currency that went, and the thing that came. */
export interface WalletEntry {
  readonly seconds: number;
  /** The row that gave it or took it: of `rewards`, `drops`, `resets`, `perks`, `chests` or `items`. */
  readonly address: string;
  readonly kind: GiftKind;
  /** Of the currency, the perk, the item or the chest. */
  readonly key: string;
  /** Less than 0 for a currency that is spent. */
  readonly amount: number;
}

/** A life that a reset has ended. */
export interface Life {
  /** Its length, by the clock. */
  readonly seconds: number;
  /** Coins. */
  readonly earned: number;
  readonly gained: number;
  /** The key of the reset. */
  readonly reset: string;
}

/** What a slot did to the wallet. Its times count from the start of the slot. */
export interface WalletRun {
  readonly entries: readonly WalletEntry[];
  /** Those that ended here. */
  readonly lives: readonly Life[];
  /** A reset ended the slot, and play goes on from the first. */
  readonly restartsCampaign: boolean;
  /** As the player leaves it. */
  readonly end: WalletCarry;
}

export interface CurrencyTotals {
  /** Without what the player started with. */
  readonly earned: number;
  readonly spent: number;
  readonly balance: number;
}

const MAX_PLAIN_ENTRIES = 2000;

/** Takes down one slot's entries. Past a good number, like entries of one day are summed, so a year of VIPs stays small. */
export class LedgerWriter {
  readonly entries: WalletEntry[] = [];
  private readonly timeOfDay: number;
  /** The entries that later ones of this day are added to, by their row's key. */
  private readonly today = new Map<string, { table: string; entry: { kind: GiftKind; amount: number } }[]>();
  private day = -1;

  /** `timeOfDay` is that at which the slot starts. */
  constructor(timeOfDay: number) {
    this.timeOfDay = timeOfDay;
  }

  write(seconds: number, { table, row, kind, key, amount }: WalletChange): void {
    const isSummed = this.entries.length >= MAX_PLAIN_ENTRIES && kind !== 'perk';
    const day = Math.floor((this.timeOfDay + seconds + MOMENT_SECONDS) / DAY_SECONDS);
    if (day !== this.day) this.today.clear();
    this.day = day;
    const ofRow = this.today.get(row) ?? [];
    // A row changes at most one thing of each kind in each direction.
    const like = ofRow.find(
      (each) => each.table === table && each.entry.kind === kind && each.entry.amount * amount > 0,
    );
    if (like) {
      like.entry.amount += amount;
      return;
    }
    const entry = { seconds, address: addressOf(table, row), kind, key, amount };
    this.entries.push(entry);
    if (isSummed) this.today.set(row, [...ofRow, { table, entry }]);
  }
}

/** What happens at the start of a day must not fall, by rounding, into the day before. */
function snapToDawn(seconds: number): number {
  const dawn = Math.round(seconds / DAY_SECONDS) * DAY_SECONDS;
  return Math.abs(seconds - dawn) <= MOMENT_SECONDS ? dawn : seconds;
}

type Runs = readonly { readonly seconds: number; readonly wallet?: WalletRun }[];

/** The entries of some slots in a row, timed from the start of the first. */
export function readLedger(runs: Runs): WalletEntry[] {
  let startSeconds = 0;
  return runs.flatMap(({ seconds, wallet }) => {
    const entries = (wallet?.entries ?? []).map((entry) => ({
      ...entry,
      seconds: snapToDawn(startSeconds + entry.seconds),
    }));
    startSeconds += seconds;
    return entries;
  });
}

/** What some slots in a row earned and spent of each currency, and what the last one left. */
export function totalCurrencies(runs: Runs): Readonly<Record<string, CurrencyTotals>> {
  const balances = Object.entries(runs.at(-1)?.wallet?.end.balances ?? {});
  const totals = new Map(balances.map(([key, balance]) => [key, { earned: 0, spent: 0, balance }]));
  for (const { wallet } of runs) {
    for (const { kind, key, amount } of wallet?.entries ?? []) {
      const total = kind === 'currency' ? totals.get(key) : undefined;
      if (total && amount > 0) total.earned += amount;
      else if (total) total.spent -= amount;
    }
  }
  return Object.fromEntries(totals);
}

/** The level of every perk at the end of some slots in a row. */
export function readPerkLevels(runs: Runs): Counts {
  return runs.at(-1)?.wallet?.end.perks ?? {};
}

export function listLives(runs: Runs): Life[] {
  return runs.flatMap(({ wallet }) => wallet?.lives ?? []);
}
