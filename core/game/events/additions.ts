import { choices, column } from '#core/engine/schema/columns.ts';
import type { Addition } from '#core/engine/systems/system.ts';
import { slots } from '../progression/tables.ts';

export const EVENT_ADDITIONS: readonly Addition[] = [
  {
    table: 'cities',
    parent: 'event',
    columns: {
      event: column(
        'reference',
        ['Event', '活动'],
        ['The event in which the city is played. Blank is the campaign.', '该城市所属的活动。留空表示属于战役。'],
        { target: 'events' },
      ),
    },
  },
  {
    table: 'slots',
    formulas: {
      id: `if(isblank(city.event), ${slots.columns.id.formula}, city.event.idOffset + city.index * settings.idStride + position)`,
    },
  },
  {
    table: 'rewards',
    choices: { trigger: choices({ rung: ['Rung reached', '达成活动档位'] }) },
    columns: {
      rung: column(
        'reference',
        ['Rung', '活动档位'],
        ['The rung of an event’s ladder that pays it.', '发放该奖励的活动档位。'],
        { target: 'rungs', goesWith: true },
      ),
    },
  },
  {
    table: 'targets',
    choices: { metric: choices({ rungs: ['Rungs reached', '达成档位数'] }) },
    columns: {
      event: column(
        'reference',
        ['Event', '活动'],
        ['Measures the first occurrence of this event that the player enters.', '衡量玩家参加的第一期该活动。'],
        { target: 'events', goesWith: true },
      ),
    },
  },
];
