import { error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { messages } from './messages.ts';
import { scenarioEvents } from './scenario-tables.ts';
import { priceRules } from './tables.ts';

export type ScenarioEvent = ResolvedRow<typeof scenarioEvents>;
export type Action = ScenarioEvent['action'];

export const EVENT_DETAILS = ['cart', 'market', 'player', 'toward', 'resource', 'lots', 'amount', 'stance'] as const;
export type EventDetail = (typeof EVENT_DETAILS)[number];

/** The cells that each action needs, and those that it may have. */
const ACTION_DETAILS = {
  startTrading: { needs: ['cart'], may: ['market'] },
  buy: { needs: ['player', 'resource'], may: ['lots'] },
  sell: { needs: ['player', 'resource'], may: ['lots'] },
  tribute: { needs: ['player', 'toward', 'resource', 'amount'], may: [] },
  destroyMarket: { needs: ['market'], may: [] },
  boardTransport: { needs: ['cart'], may: [] },
  changeStance: { needs: ['player', 'toward', 'stance'], may: [] },
} as const satisfies Record<Action, { needs: readonly EventDetail[]; may: readonly EventDetail[] }>;

/** An event in which `checkEvent` found no error. */
export type SoundEvent<A extends Action = Action> = A extends Action
  ? ScenarioEvent & { action: A } & {
      [D in (typeof ACTION_DETAILS)[A]['needs'][number]]: NonNullable<ScenarioEvent[D]>;
    }
  : never;

export function* checkEvent(resolver: Resolver, event: ScenarioEvent): Iterable<Problem> {
  const at = (column: string) => addressOf(scenarioEvents.name, event.key, column);
  const { needs, may }: Record<'needs' | 'may', readonly EventDetail[]> = ACTION_DETAILS[event.action];
  const action =
    scenarioEvents.columns.action.choices.find(({ value }) => value === event.action)?.label ?? event.action;
  for (const detail of EVENT_DETAILS) {
    if (event[detail] === null && needs.includes(detail)) yield error(at(detail), messages.needsCell({ action }));
    if (event[detail] !== null && ![...needs, ...may].includes(detail))
      yield warning(at(detail), messages.unusedCell({ action }));
  }
  if (needs.includes('toward') && event.toward !== null && event.toward === event.player)
    yield error(at('toward'), messages.towardSelf);
  const { resource } = event;
  const isPriced = () =>
    resolver.keys(priceRules.name).some((key) => resolver.value(priceRules, key, 'resource') === resource);
  if (may.includes('lots') && resource !== null && !isPriced())
    yield error(at('resource'), messages.notTraded({ resource }));
}
