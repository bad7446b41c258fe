import { addressOf } from '../project/address.ts';
import type { PurchaseRecord } from '../simulation/purchases.ts';
import type { SlotRun } from '../simulation/slot-run.ts';

/** A wall, or a purchase that lowers income. */
export interface Flag {
  readonly kind: 'wall' | 'loss';
  readonly policy: string;
  readonly slot: string;
  /** Missing when play stopped while the player was still saving. */
  readonly purchase?: PurchaseRecord;
  /** The seconds waited, or the share of income lost. */
  readonly size: number;
  /** The calendar time into the slot. */
  readonly seconds: number;
  /** The cell behind it. */
  readonly address: string;
}

/** With a trace's purchases it finds every wall. With only the run, it finds the slot's worst. */
export function findFlags(
  policy: string,
  run: SlotRun,
  wallSeconds: number,
  traced?: readonly PurchaseRecord[],
): Flag[] {
  const flag = (kind: Flag['kind'], size: number, purchase?: PurchaseRecord): Flag => ({
    kind,
    policy,
    slot: run.key,
    purchase,
    size,
    seconds: purchase?.seconds ?? run.seconds,
    address: purchase?.address ?? addressOf('slots', run.key),
  });
  const waits = [
    ...(traced ?? (run.longestWait ? [run.longestWait] : []))
      .filter(({ waitSeconds }) => waitSeconds > wallSeconds)
      .map((each) => flag('wall', each.waitSeconds, each)),
    flag('wall', run.waitingSeconds),
  ];
  // A trace knows when a slot's override stands in for the template's cell.
  const locate = (loss: PurchaseRecord) =>
    traced?.find(({ kind, key, level }) => kind === loss.kind && key === loss.key && level === loss.level) ?? loss;
  return [
    ...waits.filter(({ size }) => size > wallSeconds),
    ...run.losses.map((loss) => flag('loss', 1 - loss.incomeAfter / loss.incomeBefore, locate(loss))),
  ];
}

/** One entry for each cell to mend, as one cell tends to be behind many flags. Walls come first, and the worst first. */
export function groupFlags(flags: readonly Flag[]): { worst: Flag; count: number }[] {
  const groups = new Map<string, { worst: Flag; count: number }>();
  for (const flag of flags.toSorted(
    (a, b) => Number(b.kind === 'wall') - Number(a.kind === 'wall') || b.size - a.size,
  )) {
    const id = `${flag.kind} ${flag.address}`;
    const { worst = flag, count = 0 } = groups.get(id) ?? {};
    groups.set(id, { worst, count: count + 1 });
  }
  return [...groups.values()];
}
