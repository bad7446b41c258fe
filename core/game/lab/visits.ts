import { DAY_SECONDS } from '../economy/policy-tables.ts';
import type { PurchaseRecord } from '../simulation/purchases.ts';
import type { SlotTrace, VisitRecord } from '../simulation/trace.ts';

/** One stay in the game, which may run through several slots. */
export interface Visit extends Pick<VisitRecord, 'awaySeconds' | 'offlinePaid' | 'offlineDropped'> {
  /** When it began, since midnight of the campaign's first day. */
  readonly calendarSeconds: number;
  purchaseCount: number;
  /** Steady income when it ended. */
  income: number;
  readonly slots: { key: string; purchases: readonly PurchaseRecord[]; isCompleted: boolean }[];
}

/** The visits of slots that were played one after another. */
export function listVisits(traces: readonly SlotTrace[]): Visit[] {
  const visits: Visit[] = [];
  for (const { run, calendarSeconds, purchases, visits: records } of traces) {
    for (const [at, record] of records.entries()) {
      const { startSeconds, awaySeconds, offlinePaid, offlineDropped, firstPurchase, purchaseCount, income } = record;
      let visit = awaySeconds === 0 ? visits.at(-1) : undefined;
      if (!visit) {
        visit = {
          calendarSeconds: calendarSeconds + startSeconds,
          awaySeconds,
          offlinePaid,
          offlineDropped,
          purchaseCount: 0,
          income,
          slots: [],
        };
        visits.push(visit);
      }
      visit.purchaseCount += purchaseCount;
      visit.income = income;
      visit.slots.push({
        key: run.key,
        purchases: purchases.slice(firstPurchase, firstPurchase + purchaseCount),
        isCompleted: run.isComplete && at === records.length - 1,
      });
    }
  }
  return visits;
}

/** 45,000 seconds is 12:30, on any day. */
export function formatTimeOfDay(calendarSeconds: number): string {
  const minutes = Math.floor((Math.round(calendarSeconds) % DAY_SECONDS) / 60);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
