import { text } from '#core/base/text/text.ts';
import type { GameSystem } from '../system/game-system.ts';
import { observations, observedSlots } from './tables.ts';

export const observedSystem: GameSystem = {
  key: 'observed',
  label: text('Real players', '真实玩家'),
  description: text(
    'How real players got on, from a log, to lay over the prediction. None of it ships.',
    '从日志得出的真实玩家表现，用于与预测对比。这些数据不会随游戏发布。',
  ),
  isEditorOnly: true,
  needs: ['tycoon'],
  tables: [observations, observedSlots],
};
