import { createContext, use, useRef, useSyncExternalStore } from 'react';
import { create, type StoreApi } from 'zustand';
import { type History, isUnsaved, type Step, startHistory } from '#core/engine/edits/history.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { applyVariant, variantOf } from '#core/tools/variants/view.ts';
import { type Location, resetLocation } from './location.ts';

/** Where the designer was at a step, and in which variant. */
export type Whereabouts = Location & { readonly variant?: string };

export interface ProjectState {
  /** The open project's folder. With none, the window shows the welcome screen. */
  readonly folder: string | undefined;
  /** Its project is the base, with the variants as rows. That is what is saved. */
  readonly history: History<Whereabouts>;
  /** What the window shows: the history's project as the picked variant has it, or the draft of a gesture. */
  readonly project: Project;
  /** The project before the last edit, undo or gesture, which previews draw as a ghost. */
  readonly before: Project | undefined;
  /** A state that the designer has pinned to compare with. */
  readonly baseline: Project | undefined;
  /** Always in step with `project`. */
  readonly resolver: Resolver;
}

const NO_PROJECT: Project = { tables: new Map() };

function startState(folder: string | undefined, project: Project): ProjectState {
  return {
    folder,
    history: startHistory(project),
    project,
    before: undefined,
    baseline: undefined,
    resolver: new Resolver(project),
  };
}

export const useProjectStore = create<ProjectState>(() => startState(undefined, NO_PROJECT));

export function showProject(folder: string, project: Project): void {
  resetLocation();
  useProjectStore.setState(startState(folder, project));
}

export function showWelcome(): void {
  resetLocation();
  useProjectStore.setState(startState(undefined, NO_PROJECT));
}

/** The one way in which the shown project changes. Features call `edit` instead. */
export function publish(history: History<Whereabouts>, project: Project, before: Project | undefined): void {
  useProjectStore.getState().resolver.update(project);
  useProjectStore.setState({ history, project, before });
}

/** Says that the files hold the project as it was after `step`: `lastStep(history)` when the save began. */
export function markSaved(step: Step<Location> | null | undefined): void {
  useProjectStore.setState(({ history }) => ({ history: { ...history, savedStep: step } }));
}

export function getProject(): Project {
  return useProjectStore.getState().project;
}

/** The key of the variant that is shown and edited, or nothing for the base. */
export function getVariant(): string | undefined {
  return variantOf(getProject());
}

export function useVariant(): string | undefined {
  return useProjectStore(({ project }) => variantOf(project));
}

/** What the window shows, but for the draft of a gesture. */
export function getRecordedProject({ history, project } = useProjectStore.getState()): Project {
  return applyVariant(history.project, variantOf(project));
}

export function getResolver(): Resolver {
  return useProjectStore.getState().resolver;
}

/** The store whose changes have a view render. See `lagging`. */
export const TriggerContext = createContext<StoreApi<ProjectState>>(useProjectStore);

export function useProjectState<T>(pick: (state: ProjectState) => T): T {
  return useSyncExternalStore(use(TriggerContext).subscribe, () => pick(useProjectStore.getState()));
}

export function useProject(): Project {
  return useProjectState((state) => state.project);
}

/** Renders again on every edit. The resolver keeps its identity, so a `useMemo` depends on `resolver.project`. */
export function useResolver(): Resolver {
  useProject();
  return getResolver();
}

export function useIsUnsaved(): boolean {
  return useProjectStore((state) => isUnsaved(state.history));
}

/** The value from before the draft of a gesture, for as long as that is shown. */
export function useHeldDuringDraft<T>(value: T): T {
  const held = useRef(value);
  if (useProjectStore((state) => state.project === getRecordedProject(state))) held.current = value;
  return held.current;
}
