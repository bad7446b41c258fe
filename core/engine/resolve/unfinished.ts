import { addressOf } from '../project/address.ts';
import { type Project, type Row, rowsOf, storedCell, withRows } from '../project/project.ts';
import type { Column, Table } from '../schema/descriptor.ts';
import { schemaOf } from '../systems/schema.ts';
import { messages } from './messages.ts';
import { Resolver } from './resolver.ts';
import type { LeftOut } from './sift-rows.ts';

interface Finished {
  readonly project: Project;
  /** The first cell that each unfinished row waits for. */
  readonly leftOut: readonly LeftOut[];
}

function isBlank(row: Row, column: Column): boolean {
  return (storedCell(row, column.name) ?? '') === '' && column.formula === undefined && column.default === undefined;
}

// An edit leaves most tables as they were.
const knownGaps = new WeakMap<readonly Row[], { table: Table; gaps: Map<Row, string> }>();

/** The designer's own columns are not asked, since play does not read them. */
function findGaps(table: Table, rows: readonly Row[]): Map<Row, string> {
  const known = knownGaps.get(rows);
  if (known?.table === table) return known.gaps;
  const columns = [...table.columns.values()].filter(({ custom, derived }) => !custom && !derived);
  const gaps = new Map<Row, string>();
  for (const row of rows) {
    const needed = table.listNeeded?.(row);
    const gap = columns.find((column) => (column.required || needed?.includes(column.name)) && isBlank(row, column));
    if (gap) gaps.set(row, gap.name);
  }
  knownGaps.set(rows, { table, gaps });
  return gaps;
}

function separate(project: Project): Finished {
  const tables = [...schemaOf(project).tables.values()].filter(({ mayBeUnfinished }) => mayBeUnfinished);
  const leftOut: LeftOut[] = [];
  let rest = project;
  const leaveOut = (table: string, gone: ReadonlySet<Row>) => {
    if (gone.size === 0) return;
    rest = withRows(
      rest,
      table,
      rowsOf(rest, table).filter((row) => !gone.has(row)),
    );
    // What hangs on such a row waits with it, as a bonus does on its upgrade.
    const keys = new Set<unknown>([...gone].map(({ key }) => key));
    for (const { name, columns } of tables) {
      const pointers = [...columns.values()].filter(({ target, custom }) => target === table && !custom);
      leaveOut(name, new Set(rowsOf(rest, name).filter((row) => pointers.some((each) => keys.has(row[each.name])))));
    }
  };
  for (const table of tables) {
    const gaps = findGaps(table, rowsOf(project, table.name));
    for (const [{ key }, column] of gaps)
      leftOut.push({ text: messages.required, place: { address: addressOf(table.name, key, column) } });
    leaveOut(table.name, new Set(gaps.keys()));
  }
  return { project: rest, leftOut };
}

const separated = new WeakMap<Project, Finished>();

/** The project without the rows that are still being filled in. A wrong value is no such row: it stays, and fails. */
export function leaveOutUnfinished(project: Project): Finished {
  const finished = separated.get(project) ?? separate(project);
  separated.set(project, finished);
  return finished;
}

const views = new WeakMap<Resolver, Resolver>();

/** A resolver of that project: this one itself, if every row is finished. Not for use inside a memo. */
export function viewFinished(resolver: Resolver): Resolver {
  const { project } = leaveOutUnfinished(resolver.project);
  if (project === resolver.project) {
    views.delete(resolver);
    return resolver;
  }
  const view = views.get(resolver) ?? new Resolver(project);
  if (view.project !== project) view.update(project);
  views.set(resolver, view);
  return view;
}
