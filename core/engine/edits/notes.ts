import { type Project, rowsOf } from '../project/project.ts';
import { createKeyMaker } from './keys.ts';
import { insertRows, patchRow, patchRowsAt, removeRows } from './rows.ts';

export interface Note {
  readonly text: string;
  readonly waives: boolean;
}

/** The note on exactly this cell or row. Of several, the first. */
export function findNote(project: Project, address: string): Note | undefined {
  const row = rowsOf(project, 'notes').find((note) => note.address === address);
  return row && { text: typeof row.text === 'string' ? row.text : '', waives: row.waives === true };
}

/** Adds or changes the note on an address, or with no note deletes it. */
export function setNote(project: Project, address: string, note: Note | undefined): Project {
  const at = rowsOf(project, 'notes').findIndex((row) => row.address === address);
  if (!note) return removeRows(project, 'notes', (_, index) => index === at);
  const cells = { address, text: note.text, waives: note.waives || undefined };
  return at < 0
    ? insertRows(project, 'notes', [patchRow({ key: createKeyMaker(project, 'notes')(address) }, cells)])
    : patchRowsAt(project, 'notes', [[at, cells]]);
}

/** Adds many notes at once. Where an address has one already, it gains the words unless it has them. */
export function addNotes(project: Project, added: readonly (readonly [address: string, text: string])[]): Project {
  const rows = rowsOf(project, 'notes');
  const places = new Map(rows.map(({ address }, at) => [address, at] as const).reverse());
  const makeKey = createKeyMaker(project, 'notes');
  const patches = added.flatMap(([address, text]) => {
    const at = places.get(address);
    const had = String(rows[at ?? -1]?.text ?? '');
    return at === undefined || had.includes(text) ? [] : [[at, { text: `${had}\n${text}` }] as const];
  });
  const fresh = added.flatMap(([address, text]) =>
    places.has(address) ? [] : { key: makeKey(address), address, text },
  );
  return insertRows(patchRowsAt(project, 'notes', patches), 'notes', fresh);
}
