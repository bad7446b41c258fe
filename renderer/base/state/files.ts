import { create } from 'zustand';
import type { Failure } from '#core/base/text/failure.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import type { AppInfo, CallOutput } from '#core/tools/host/contract.ts';
import type { DiskProject } from '#core/tools/host/disk-project.ts';
import { host } from '../host/host.ts';
import { baseName } from '../host/paths.ts';
import { useProjectStore } from './project.ts';

export type Draft = CallOutput<'listDrafts'>[number];

export interface FilesState {
  /** Missing until the host has answered, and any start-up project has been opened. */
  readonly info?: AppInfo;
  /** The open project's folder, as it was last read or saved. */
  readonly disk?: DiskProject;
  /** Why that folder cannot be read just now. */
  readonly diskFailure?: Failure;
  /** How many changes on disk wait for the designer, because they clash with unsaved edits. */
  readonly conflicts: number;
  /** Unsaved edits that an earlier window left behind. */
  readonly drafts: readonly Draft[];
}

export const useFiles = create<FilesState>(() => ({ conflicts: 0, drafts: [] }));

/** Lets the host stop watching a folder. A host that cannot be reached has no watches to release. */
export function releaseUnlessOpen(folder: string): void {
  if (folder !== useFiles.getState().disk?.folder) host.call('closeProject', { folder }).catch(() => {});
}

export function setDisk(disk: DiskProject | undefined): void {
  const before = useFiles.getState().disk;
  useFiles.setState({ disk, diskFailure: undefined, conflicts: 0 });
  if (before) releaseUnlessOpen(before.folder);
}

export function getProjectName(): string {
  const { resolver, folder = '' } = useProjectStore.getState();
  return resolver.value(projectTable, '', 'name') || baseName(folder);
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Opening, saving and rereading each start from what the one before left, so they take turns. Never nest them. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => {});
  return turn;
}
