import { addressOf } from '#core/engine/project/address.ts';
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
  /** Steady income until then. */
  readonly income: number;
  /** The cell behind it. */
  readonly address: string;
}

function toFlag(policy: string, run: SlotRun, kind: Flag['kind'], size: number, purchase?: PurchaseRecord): Flag {
  return {
    kind,
    policy,
    slot: run.key,
    purchase,
    size,
    seconds: purchase?.seconds ?? run.seconds,
    income: purchase?.incomeBefore ?? run.steadyIncome,
    address: purchase?.address ?? run.waitingAddress ?? addressOf('slots', run.key),
  };
}

/** The wait for a purchase or, with none, the one that had not ended. It need not be long enough to be a wall. */
export function flagWait(policy: string, run: SlotRun, purchase?: PurchaseRecord): Flag {
  return toFlag(policy, run, 'wall', purchase?.waitSeconds ?? run.waitingSeconds, purchase);
}

export function flagLongestWait(policy: string, run: SlotRun): Flag {
  const { longestWait, longestWaitSeconds } = run;
  return flagWait(policy, run, longestWait?.waitSeconds === longestWaitSeconds ? longestWait : undefined);
}

/** A wait is explained at its last instant, as the player then saves for the next thing. A loss, once it is made. */
export function findSecondsToExplain({ kind, seconds }: Flag): number {
  return kind === 'wall' ? seconds * (1 - 1e-9) : seconds;
}

/** With a trace's purchases it finds every wall. With only the run, it finds the slot's worst. */
export function findFlags(
  policy: string,
  run: SlotRun,
  wallSeconds: number,
  traced?: readonly PurchaseRecord[],
): Flag[] {
  const walls = (traced ?? (run.longestWait ? [run.longestWait] : [])).filter(
    ({ waitSeconds }) => waitSeconds > wallSeconds,
  );
  return [
    ...walls.map((purchase) => flagWait(policy, run, purchase)),
    ...(run.waitingSeconds > wallSeconds ? [flagWait(policy, run)] : []),
    ...run.losses.map((loss) => toFlag(policy, run, 'loss', 1 - loss.incomeAfter / loss.incomeBefore, loss)),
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
