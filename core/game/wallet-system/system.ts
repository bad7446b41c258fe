import { text } from '#core/base/text/text.ts';
import { hasWallet } from '#core/runtime/wallet-pack.ts';
import type { GameSystem } from '../system/game-system.ts';
import { WALLET_ADDITIONS } from '../wallets/additions.ts';
import { hasWallets } from '../wallets/compile.ts';
import { chests, currencies, drops, perks, rewards, wishes } from '../wallets/tables.ts';
import { checkFlows } from './flow-checks.ts';
import { walletPack } from './pack.ts';
import { checkLoops, checkRewards, checkWares, checkWishes } from './table-checks.ts';

export const walletsSystem: GameSystem = {
  key: 'wallets',
  label: text('Wallets', '钱包'),
  description: text(
    'Gems and other currencies, rewards, perks and chests, which carry from slot to slot.',
    '宝石等货币、奖励、特权和宝箱，可带到之后的关卡。',
  ),
  needs: ['tycoon'],
  tables: [currencies, rewards, perks, chests, drops, wishes],
  additions: WALLET_ADDITIONS,
  checks: [checkRewards, checkWares, checkWishes, checkLoops, checkFlows].map(
    (check) => (resolver) => (hasWallets(resolver) ? check(resolver) : []),
  ),
  pack: walletPack,
  saves: {
    tables: [currencies.name, perks.name, chests.name],
    maximums: [[perks.name, 'maxLevel']],
    isIncidental: (pack, table) => hasWallet(pack) && (table === rewards.name || table === drops.name),
  },
};
