import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { patchRowsAt } from '#core/engine/edits/rows.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { identifyRows, makeTag, TAG_FIELD, tagOf } from '#core/engine/project/identity.ts';
import type { ConflictMark, Side } from '#core/engine/project/marks.ts';
import { indexKeys, type JsonObject, type Project, type Row, rowsOf } from '#core/engine/project/project.ts';
import { addNewName, followRename, moveKeys, moveTables } from '#core/engine/references/renames.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import type { Choose } from './conflict.ts';
import { hasAutomaticKey, type Match, matchVersions, type Three } from './match-versions.ts';

/** What a merged row gets besides its key: further cells, a mark, and the keys that a side gave it in vain. */
interface Extras {
  readonly cells?: JsonObject;
  readonly mark?: ConflictMark;
  readonly lostKeys?: readonly string[];
}

/** Which rows of a table's three versions are one row, and the key that each is to have. */
export interface Agreement {
  readonly table: string;
  readonly matches: Three<readonly Match[]>;
  readonly keys: ReadonlyMap<Match, string>;
  readonly extras: ReadonlyMap<Match, Extras>;
  /** Rows under one key, of which only one side's is to stay. */
  readonly drops: readonly { key: string; spareKey: string; side: Side }[];
}

export interface AgreeOptions {
  readonly choose: Choose;
  /** Their keys were all typed, as in a sheet, however automatic they look. */
  readonly areKeysTyped?: boolean;
}

export function agreeOnKeys(
  table: string,
  described: Table | undefined,
  rows: Three<readonly Row[]>,
  { choose, areKeysTyped }: AgreeOptions,
): Agreement {
  const matches = matchVersions(table, described, rows);
  const rowsAt = ({ places }: Match) => rows.map((side, at) => side[places[at] ?? -1]);
  const keys = new Map<Match, string>();
  const extras = new Map<Match, Extras>();
  const wanting = new Map<string, Match[]>();
  for (const match of new Set([...matches[1], ...matches[2], ...matches[0]])) {
    const [old, ours = old, theirs = old] = rowsAt(match).map((row) => row?.key);
    let key = (ours === old ? theirs : ours) as string;
    if (ours !== old && theirs !== old && ours !== theirs) {
      const choice = choose({ address: addressOf(table, key, 'key'), ours, theirs });
      if (choice === 'theirs') key = theirs as string;
      const mark = choice === 'later' ? { column: 'key', theirs } : undefined;
      extras.set(match, { mark, lostKeys: [(choice === 'theirs' ? ours : theirs) as string] });
    }
    keys.set(match, key);
    if (!wanting.get(key)?.push(match)) wanting.set(key, [match]);
  }

  const drops: Agreement['drops'][number][] = [];
  let makeKey: ((wanted: string) => string) | undefined;
  let oldIdentities: readonly string[] | undefined;
  const isRemoved = ({ places: [base, ours, theirs] }: Match) =>
    base !== undefined && (ours === undefined || theirs === undefined);
  for (const [key, rivals] of wanting) {
    if (rivals.length === 1) continue;
    const sidesWithKey = (match: Match) => rowsAt(match).map((row) => row?.key === key);
    const rank = (match: Match) => Number(isRemoved(match)) * 2 + Number(!sidesWithKey(match)[1]);
    const [holder, ...others] = rivals.toSorted((a, b) => rank(a) - rank(b)) as [Match, ...Match[]];
    for (const match of others) {
      // A key that one version already has twice is that version's error.
      if (sidesWithKey(match).some((has, side) => has && sidesWithKey(holder)[side])) continue;
      makeKey ??= createKeyMaker({ tables: new Map([[table, rows.flat()]]) }, table);
      oldIdentities ??= identifyRows(rows[0]);
      const spareKey = makeKey(key);
      const [, ours, theirs = ours] = rowsAt(match);
      const tag = oldIdentities[match.places[0] ?? -1] ?? (theirs && tagOf(theirs)) ?? makeTag(key, spareKey);
      keys.set(match, spareKey);
      extras.set(match, {
        ...extras.get(match),
        cells: { [TAG_FIELD]: tag },
        lostKeys: [...(extras.get(match)?.lostKeys ?? []), key],
      });
      if (!theirs || isRemoved(match)) continue;
      if (!areKeysTyped && match.places[0] === undefined && hasAutomaticKey(table, described, theirs)) continue;
      const choice = choose({ address: addressOf(table, key), ours: rowsAt(holder)[1] ?? rowsAt(holder)[2], theirs });
      if (choice === 'later') extras.set(match, { ...extras.get(match), mark: { wantedKey: key } });
      else if (choice !== 'both') drops.push({ key, spareKey, side: choice });
    }
  }
  return { table, matches, keys, extras, drops };
}

/** One version under the agreed keys, with whatever points at its rows following. Every row keeps its place. */
export function applyKeys(project: Project, side: 0 | 1 | 2, agreements: readonly Agreement[]): Project {
  const newKeys = new Map<string, Map<string, string>>();
  const patches = agreements.map(({ table, matches, keys }) => {
    const rows = rowsOf(project, table);
    const changed = matches[side].flatMap((match, at) => {
      const [old, key] = [(rows[at] as Row).key, keys.get(match) as string];
      if (old !== key && indexKeys(rows).get(old) === at) addNewName(newKeys, table, old, key);
      return old === key ? [] : [[at, { key }] as const];
    });
    return [table, changed] as const;
  });
  if (patches.every(([, changed]) => changed.length === 0)) return project;
  const tables = newKeys.get('tables') ?? new Map<string, string>();
  const moveKey = moveKeys(newKeys);
  return followRename(
    project,
    (address) => ({ ...moveKey(address), table: tables.get(address.table) ?? address.table }),
    (edited) =>
      moveTables(
        patches.reduce((rekeyed, [table, changed]) => patchRowsAt(rekeyed, table, changed), edited),
        tables,
      ),
  );
}
