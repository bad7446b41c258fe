import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { MAX_DRAWS_AT_ONCE, type Wallet, WalletError } from '#core/runtime/wallet.ts';
import { findLoop } from './loops.ts';
import { messages } from './messages.ts';

const AMOUNT_COLUMNS: Partial<Record<WalletError['table'], string>> = { perks: 'duplicateAmount', resets: 'gain' };

function toFailure({ code, table, row }: WalletError, { rules, place }: Wallet): Failure {
  const loop =
    code === 'amount'
      ? undefined
      : findLoop(rules, (gift) => rules.findAmount(gift, place.cityIndex, place.playerLevel));
  if (loop) return loop;
  if (code === 'runaway')
    return new Failure(messages.runaway({ limit: MAX_DRAWS_AT_ONCE }), { address: addressOf(table, row) });
  const address = addressOf(table, row, AMOUNT_COLUMNS[table] ?? 'amount');
  return new Failure(code === 'amount' ? messages.amountOutOfRange : messages.overflow, { address });
}

/** Runs `work`, and turns what the wallet refuses into a Failure with an address. */
export function blameWallet<T>(wallet: Wallet, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof WalletError ? toFailure(error, wallet) : error;
  }
}
