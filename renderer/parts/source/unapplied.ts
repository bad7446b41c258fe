import { create } from 'zustand';
import type { Failure } from '#core/base/text/failure.ts';
import { type Row, rowsOf } from '#core/engine/project/project.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { getProject, getResolver, useProjectStore } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';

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

const nameTable = (table: string) => t(getResolver().schema.tables.get(table)?.label ?? table);

/** Those tables by name, for a message. Empty if there are none. */
export function nameUnappliedTables(): string {
  return listUnappliedTables().map(nameTable).join(', ');
}

useProjectStore.subscribe(({ resolver, project }, before) => {
  if (resolver !== before.resolver) return useUnapplied.setState({ byTable: new Map() });
  for (const [table, { rows, text }] of useUnapplied.getState().byTable) {
    if (rows !== rowsOf(before.project, table) || rows === rowsOf(project, table)) continue;
    const action = { label: messages.copyTyped, run: () => void navigator.clipboard.writeText(text) };
    notify(messages.typedReplaced({ table: nameTable(table) }), { isError: true, isLasting: true, action });
  }
});
