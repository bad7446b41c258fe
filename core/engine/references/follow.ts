import { Failure } from '#core/base/text/failure.ts';
import { setColumnFormula } from '../edits/column-definitions.ts';
import { patchRowsAt } from '../edits/rows.ts';
import { formatAddress } from '../project/address.ts';
import { isSameJson, type Json, type JsonObject, type Project } from '../project/project.ts';
import { addressOfHolder, type Holder, type Link, listLinks, storedSchemaOf } from './links.ts';
import { messages } from './messages.ts';
import { type Move, respell } from './respell.ts';

export interface FollowOptions {
  /** Makes the move itself, such as changing the row's key. It must keep every row in its place. */
  readonly restructure?: (project: Project) => Project;
  /** Which links follow. By default, all of them. */
  readonly isFollowing?: (holder: Holder) => boolean;
  /** The move was made elsewhere and cannot be refused, so a formula that cannot follow stays as written. */
  readonly isLenient?: boolean;
}

/**
 * Points every reference, address and formula at where its target has moved. Throws a Failure, and so changes
 * nothing, if some formula could not keep its meaning.
 */
export function followMove(project: Project, move: Move, options: FollowOptions = {}): Project {
  const { restructure = (same) => same, isFollowing = () => true } = options;
  const links = listLinks(project, (row) => move(row).key !== row.key).filter(({ holder }) => isFollowing(holder));
  const repointed = patchHolders(
    project,
    links.flatMap((link) => repoint(link, move)),
  );

  const moved = restructure(repointed);
  const schema = storedSchemaOf(moved);
  const known = new Map<object, string | undefined>();
  const formulas: [Holder, string][] = [];
  for (const link of links) {
    if (link.kind !== 'formula') continue;
    const { holder, source, site, mentions } = link;
    if (!known.has(mentions)) {
      const home = move({ table: site.table?.name ?? '', column: site.column?.name });
      const table = schema.tables.get(home.table);
      const column = table?.columns.get(home.column ?? '');
      known.set(mentions, respell(source, mentions, move, { project: moved, schema, table, column }));
    }
    const respelled = known.get(mentions);
    if (respelled === source || (options.isLenient && holder.index === undefined)) continue;
    if (respelled === undefined || (holder.index === undefined && site.column?.derived)) {
      if (options.isLenient) continue;
      const address = addressOfHolder(holder);
      throw new Failure(messages.changesMeaning({ address, formula: source }), { address });
    }
    formulas.push([holder, respelled]);
  }
  if (formulas.length === 0) return moved;

  let edited = patchHolders(
    repointed,
    formulas.map(([holder, source]) => [holder, { formula: source }]),
  );
  for (const [{ table, column, index }, source] of formulas)
    if (index === undefined) edited = setColumnFormula(edited, table, column, source);
  return restructure(edited);
}

function repoint(link: Link, move: Move): [Holder, Json][] {
  if (link.kind === 'formula') return [];
  if (link.kind === 'address') {
    const address = formatAddress(move(link.target));
    return address === formatAddress(link.target) ? [] : [[link.holder, address]];
  }
  const { stored, target: table } = link;
  const follow = (key: Json) => (typeof key === 'string' ? (move({ table, key }).key ?? key) : key);
  if (!Array.isArray(stored)) return follow(stored) === stored ? [] : [[link.holder, follow(stored)]];
  const followed = stored.map(follow);
  if (isSameJson(followed, stored)) return [];
  // A replacement that the list already holds is not listed twice. Repeats that the author wrote stay.
  return [[link.holder, followed.filter((key, at) => stored[followed.indexOf(key)] === stored[at])]];
}

export function patchHolders(project: Project, values: readonly (readonly [Holder, Json | undefined])[]): Project {
  const byTable = new Map<string, [number, JsonObject][]>();
  for (const [{ table, index, column }, value] of values) {
    if (index === undefined) continue;
    const patches = byTable.get(table) ?? [];
    byTable.set(table, patches);
    patches.push([index, { [column]: value }]);
  }
  return [...byTable].reduce((edited, [table, patches]) => patchRowsAt(edited, table, patches), project);
}
