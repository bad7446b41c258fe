import { text } from '#core/base/text/text.ts';
import { events, rungs } from '../progression/event-tables.ts';
import type { GameSystem } from '../system/game-system.ts';
import { EVENT_ADDITIONS } from './additions.ts';
import { checkEvents } from './checks.ts';
import { findEventCarry } from './entries.ts';
import { eventPack } from './pack.ts';
import { checkLadders } from './reach-checks.ts';
import { eventSaves } from './saves.ts';
import { findEventSideline } from './sideline.ts';

export const eventsSystem: GameSystem = {
  key: 'events',
  label: text('Events', '限时活动'),
  description: text(
    'Cities played against a deadline beside the campaign, with a ladder of rewards.',
    '在战役之外限时游玩的城市，附带阶梯式奖励。',
  ),
  tables: [events, rungs],
  additions: EVENT_ADDITIONS,
  needs: ['tycoon'],
  findSideline: findEventSideline,
  findAsideCarry: findEventCarry,
  pack: eventPack,
  checks: [checkEvents, checkLadders],
  saves: eventSaves,
};
