import { text } from '#core/base/text/text.ts';
import type { GameSystem } from '../system/game-system.ts';
import { RESET_ADDITIONS, resets } from '../wallets/reset-tables.ts';
import { checkResets } from './checks.ts';

export const prestigeSystem: GameSystem = {
  key: 'prestige',
  label: text('Prestige', '转生'),
  description: text(
    'Starting again for a currency that makes the next life quicker.',
    '重新开始以换取货币，让下一世进展更快。',
  ),
  needs: ['tycoon', 'wallets'],
  tables: [resets],
  additions: RESET_ADDITIONS,
  checks: [checkResets],
  saves: { tables: [resets.name] },
};
