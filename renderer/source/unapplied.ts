import { create } from 'zustand';
import { type Row, rowsOf } from '#core/project/project.ts';
import type { Failure } from '#core/text/failure.ts';
import { getProject, useProjectStore } from '../state/project.ts';

interface Unapplied {
  readonly text: string;
  readonly failure: Failure;
  /** The table's rows when it was typed. It is kept only for as long as they stay. */
  readonly rows: readonly Row[];
}

/** By table, source text that could not be applied, so that leaving the view loses nothing. */
export const useUnapplied = create<{ byTable: ReadonlyMap<string, Unapplied> }>(() => ({ byTable: new Map() }));

export function findUnapplied(table: string): Unapplied | undefined {
  const kept = useUnapplied.getState().byTable.get(table);
  return kept?.rows === rowsOf(getProject(), table) ? kept : undefined;
}

export function keepUnapplied(table: string, unapplied: Unapplied | undefined): void {
  const byTable = new Map(useUnapplied.getState().byTable);
  if (unapplied) byTable.set(table, unapplied);
  else if (!byTable.delete(table)) return;
  useUnapplied.setState({ byTable });
}

/** The tables whose typed source would be lost if the project were closed. */
export function listUnappliedTables(): string[] {
  return [...useUnapplied.getState().byTable.keys()].filter(findUnapplied);
}

useProjectStore.subscribe(({ resolver }, before) => {
  if (resolver !== before.resolver) useUnapplied.setState({ byTable: new Map() });
});
