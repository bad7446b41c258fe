import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { messages } from '../events/messages.ts';
import { findEventOf, listEvents } from '../progression/slot-view.ts';
import { isWalletMetric } from './wallet-metrics.ts';

interface Scope {
  readonly key: string;
  readonly metric: string;
  readonly slot: string | null;
  readonly city: string | null;
}

/** The event whose first occurrence a target measures, if any. Throws a Failure if its cells do not go together. */
export function requireEventOf(resolver: Resolver, { key, metric, slot, city }: Scope): string | undefined {
  const at = (column: string) => ({ address: addressOf('targets', key, column) });
  const { value, fault } = (listEvents(resolver).length > 0 && resolver.cell('targets', key, 'event')) || {};
  if (fault) throw new Failure(fault.text, at('event'));
  const event = typeof value === 'string' ? value : undefined;
  if (event === undefined && metric === 'rungs') throw new Failure(messages.targetNeedsEvent, at('event'));
  if (event !== undefined && (slot ?? city) !== null) throw new Failure(messages.targetTwoScopes, at('event'));
  const first = slot ?? (city === null ? undefined : resolver.keys('slots', city)[0]);
  if (isWalletMetric(metric) && (event ?? findEventOf(resolver, first ?? '')) !== undefined)
    throw new Failure(messages.targetOfWallet, at('metric'));
  return event;
}
