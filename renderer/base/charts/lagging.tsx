import type { ComponentType } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import { findChange } from '#core/engine/edits/change.ts';
import { hasSameSchema } from '#core/engine/systems/schema.ts';
import { type ProjectState, TriggerContext, useProjectStore } from '../state/project.ts';
import { Busy } from './busy.tsx';

/** Long enough for the slot in view to be played and drawn. */
const LAG_MS = 120;

const lagged: StoreApi<ProjectState> = createStore(() => useProjectStore.getState());
let timer: ReturnType<typeof setTimeout> | undefined;

function catchUp(): void {
  clearTimeout(timer);
  timer = undefined;
  lagged.setState({ ...useProjectStore.getState() }, true);
}

/** A view must hear at once of anything else, or it would go on asking for a row that is gone. */
function changesOnlyValues({ project: before }: ProjectState, { project: after }: ProjectState): boolean {
  return (
    hasSameSchema(before, after) &&
    findChange(before, after).every(([, splices]) =>
      splices.every(
        ({ removed, inserted }) =>
          removed.length === inserted.length && removed.every(({ key }, at) => key === inserted[at]?.key),
      ),
    )
  );
}

useProjectStore.subscribe((now, before) => {
  if (now.project !== before.project && changesOnlyValues(before, now)) timer ??= setTimeout(catchUp, LAG_MS);
  else catchUp();
});

/**
 * A view of results has nothing new to show at an edit, and rendering it would hold up the job that it waits for. This
 * has it render when a result comes, and for the edit itself a moment later. What it reads is never old.
 */
export function lagging(View: ComponentType): ComponentType {
  const view = <View />;
  return function Lagging() {
    const isBehind = useProjectStore(({ project }) => project) !== useStore(lagged, ({ project }) => project);
    return (
      <TriggerContext value={lagged}>
        <Busy when={isBehind}>{view}</Busy>
      </TriggerContext>
    );
  };
}
