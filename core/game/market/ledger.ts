import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { messages } from './messages.ts';

/** `refused`, `lost` and `notice` entries change no stockpile, so their amount is 0. */
export type EntryKind = 'buy' | 'sell' | 'tribute' | 'delivery' | 'refused' | 'lost' | 'notice';

export interface Entry {
  readonly seconds: number;
  readonly player: string;
  readonly resource: string | null;
  readonly amount: number;
  /** The player's stockpile of the resource afterwards. */
  readonly balance: number | null;
  readonly kind: EntryKind;
  readonly reason: Text;
  /** The event or the cart that it came from. */
  readonly address: string;
}

/** The players' stockpiles. They change only through entries, so the ledger always accounts for them. */
export class Ledger {
  readonly entries: Entry[] = [];
  seconds = 0;
  private readonly balances = new Map<string, number>();

  constructor(opening: readonly { player: string; resource: string; amount: number }[]) {
    for (const { player, resource, amount } of opening) this.balances.set(`${player}.${resource}`, amount);
  }

  balanceOf(player: string, resource: string): number {
    return this.balances.get(`${player}.${resource}`) ?? 0;
  }

  /** Float noise in a fee must not refuse someone who has exactly enough. */
  canPay(player: string, resource: string, cost: number): boolean {
    return cost <= this.balanceOf(player, resource) * (1 + 1e-14);
  }

  post(entry: Omit<Entry, 'seconds' | 'balance'> & { resource: string }): void {
    const { player, resource, address } = entry;
    const amount = Math.max(entry.amount, -this.balanceOf(player, resource)) + 0;
    const balance = this.balanceOf(player, resource) + amount;
    if (balance > MAX_AMOUNT) throw new Failure(messages.stockOverflow({ player, resource }), { address });
    this.balances.set(`${player}.${resource}`, balance);
    this.entries.push({ ...entry, seconds: this.seconds, amount, balance });
  }

  note(kind: 'refused' | 'lost' | 'notice', player: string, reason: Text, address: string, resource?: string): void {
    const balance = resource === undefined ? null : this.balanceOf(player, resource);
    this.entries.push({
      seconds: this.seconds,
      player,
      resource: resource ?? null,
      amount: 0,
      balance,
      kind,
      reason,
      address,
    });
  }
}
