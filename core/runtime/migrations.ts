import { PackError } from './pack-files.ts';

/** What changed between the release `from` and the next. */
export interface Migration {
  readonly from: string;
  /** Pairs of an old slot ID and its new one. An ID that is not listed stays. */
  readonly ids: readonly (readonly number[])[];
  /** The old IDs whose restaurants are gone. A player there starts afresh at the new ID. */
  readonly restarts: readonly number[];
  /** A table, an old key and its new one. */
  readonly renames: readonly (readonly string[])[];
}

/** The steps from a save's release to the pack's, oldest first. */
export function listSteps(migrations: readonly Migration[], from: string, to: string): readonly Migration[] {
  if (from === to) return [];
  const first = migrations.map((step) => step.from).lastIndexOf(from);
  if (first >= 0) return migrations.slice(first);
  throw new PackError(
    'unknown-release',
    `This pack was not exported against release ${from}, or any that followed it.`,
  );
}

export function followSlotId(steps: readonly Migration[], oldId: number): { id: number; restarts: boolean } {
  let [id, restarts] = [oldId, false];
  for (const step of steps) {
    restarts ||= step.restarts.includes(id);
    id = step.ids.find(([from]) => from === id)?.[1] ?? id;
  }
  return { id, restarts };
}

export function followKey(steps: readonly Migration[], table: string, oldKey: string): string {
  return steps.reduce(
    (key, { renames }) => renames.find(([within, from]) => within === table && from === key)?.[2] ?? key,
    oldKey,
  );
}
