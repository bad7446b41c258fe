import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import type { Project } from '#core/engine/project/project.ts';
import type { PlacedGate, Stop } from './gates.ts';

export type Trigger = NonNullable<PlacedGate['trigger']>;

/** Setting one kind of trigger clears the other. */
export function setTrigger(project: Project, gate: string, trigger: Trigger): Project {
  return patchRows(project, 'gates', [[gate, { slot: undefined, playerLevel: undefined, ...trigger }]]);
}

export function addGate(project: Project, name: string, trigger: Trigger): { project: Project; key: string } {
  const key = createKeyMaker(project, 'gates')(keyFromName(name) || 'Gate');
  return { project: insertRows(project, 'gates', [{ key, name, ...trigger }]), key };
}

export function triggerAt(stop: Stop | undefined, kind: 'slot' | 'playerLevel'): Trigger | undefined {
  if (kind === 'slot') return stop?.slot && { slot: stop.slot.key };
  return stop?.playerLevel === undefined ? undefined : { playerLevel: Math.max(1, Math.floor(stop.playerLevel)) };
}

export function kindOf({ trigger }: PlacedGate): 'slot' | 'playerLevel' {
  return trigger && 'playerLevel' in trigger ? 'playerLevel' : 'slot';
}

/** The stops at which a gate of one kind can open: every slot's start, or each one where the level rises. */
export function listOpenings(stops: readonly Stop[], kind: 'slot' | 'playerLevel'): Stop[] {
  if (kind === 'slot') return stops.filter(({ slot }) => slot);
  let highest = 0;
  return stops.filter(({ playerLevel = 0 }) => {
    const rises = Math.floor(playerLevel) > highest;
    if (rises) highest = Math.floor(playerLevel);
    return rises;
  });
}
