import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { insertRows, moveRows, patchRowsAt } from '#core/engine/edits/rows.ts';
import { findRow, type JsonObject, type Project, type Row, rowsOf } from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { duplicateRows } from '#core/engine/references/duplicate-rows.ts';
import { finishEdit } from '#core/engine/references/pins.ts';
import { renameRow } from '#core/engine/references/rename.ts';

/** Seeded dice. Each throw is a whole number below `count`. */
export type Dice = (count: number) => number;

export function createDice(seed: number): Dice {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (count) => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39) | 0;
    return Math.floor(((state >>> 0) / 2 ** 32) * count);
  };
}

export interface HistoryOptions {
  readonly table: string;
  readonly dice: Dice;
  readonly steps: number;
  /** A row made here has this and a number in its `name`. No step changes a name, so a test follows rows by it. */
  readonly author: string;
  /** The other cells of a new row. */
  readonly cells?: JsonObject;
  /** The test's own steps, each given a row of the table. */
  readonly edits?: readonly ((project: Project, row: Row) => Project)[];
}

/** Few, so that histories meet on them. */
const TYPED_KEYS = ['oven', 'staff', 'waiters', 'sign', 'till', 'fan'];

/** Adds, copies, deletes, renames, swaps, reuses and reorders rows at random, as the window would. */
export function playHistory(
  start: Project,
  { table, dice, steps, author, cells, edits = [] }: HistoryOptions,
): Project {
  let project = start;
  let made = 0;
  const apply = (edited: Project) => {
    project = finishEdit(project, edited, { entropy: dice(2 ** 30) / 2 ** 30 });
  };
  const pick = <T>(items: readonly T[]) => items[dice(items.length)] as T;
  const rows = () => rowsOf(project, table);
  const makeKey = () => createKeyMaker(project, table)(`${table}_1`);
  const typeKey = () => pick(TYPED_KEYS.filter((key) => !findRow(project, table, key))) ?? makeKey();
  const add = (key: string) =>
    apply(insertRows(project, table, [{ key, ...cells, name: `${author} ${++made}` }], dice(rows().length + 1)));
  const rename = (key: string, newKey: string) => apply(renameRow(project, table, key, newKey));
  const remove = (row: Row) => apply(deleteRows(project, table, [rows().indexOf(row)], { clears: true }));
  const moves: ((row: Row, other: Row) => void)[] = [
    () => add(makeKey()),
    () => add(typeKey()),
    (row) => {
      const at = rows().indexOf(row);
      const copied = duplicateRows(project, table, [at]).project;
      apply(patchRowsAt(copied, table, [[at + 1, { name: `${author} ${++made}` }]]));
    },
    remove,
    (row) => rename(row.key, typeKey()),
    (row, other) => {
      if (row === other) return;
      rename(row.key, 'spare');
      rename(other.key, row.key);
      rename('spare', other.key);
    },
    (row, other) => {
      if (dice(2) === 0) remove(row);
      else rename(row.key, typeKey());
      if (row === other || dice(2) === 0) add(row.key);
      else rename(other.key, row.key);
    },
    (row) => apply(moveRows(project, table, [rows().indexOf(row)], dice(rows().length + 1))),
    ...edits.map((edit) => (row: Row) => apply(edit(project, row))),
  ];
  for (let step = 0; step < steps; step++) {
    if (rows().length < 2) add(makeKey());
    else pick(moves)(pick(rows()), pick(rows()));
  }
  return project;
}
