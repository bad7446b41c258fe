import { create } from 'zustand';
import { listLabels, listObservations } from '#core/game/observed/observation.ts';
import type { Group } from '#core/game/observed/tally.ts';
import { useProjectStore, useResolver } from '#renderer/base/state/project.ts';

/** Whose figures the designer has chosen to look at, and against which policy. None of it is part of the project. */
interface Shown extends Partial<Group> {
  readonly observation?: string;
  readonly policy?: string;
}

export const useShown = create<Shown>(() => ({}));

useProjectStore.subscribe((now, before) => {
  if (now.folder !== before.folder) useShown.setState({}, true);
});

/** What is chosen, as far as the project still has it. By default, all players of the last observation. */
export function useObservation() {
  const resolver = useResolver();
  const chosen = useShown();
  const all = listObservations(resolver);
  const observation = all.find(({ key }) => key === chosen.observation) ?? all.at(-1);
  const list = (by: keyof Group) => (observation ? listLabels(resolver, observation.key, by) : []);
  const labels = { cohort: list('cohort'), variant: list('variant') };
  const pick = (by: keyof Group) => labels[by].find((label) => label === chosen[by]) ?? null;
  return { all, observation, labels, group: { cohort: pick('cohort'), variant: pick('variant') } };
}
