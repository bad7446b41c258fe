import { error, type Problem } from '#core/engine/checks/problem.ts';
import type { Project } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { createListedPack, type ListedPack } from '../pack/open-pack.ts';
import { listRowsByFile } from '../pack/pack-rows.ts';
import { SETTINGS } from '../pack/shape.ts';
import { compareForSaves } from '../release/plan-release.ts';
import { wordByName } from '../release/wording.ts';
import { messages } from './messages.ts';

/** One cell can renumber every slot, and a few examples are enough to find it. */
const MOST_RISKS_TOLD = 3;

const packs = new WeakMap<Project, ListedPack>();

/** A variant adds and deletes no rows, so the designer's own tables, which may be long, hold no risk. */
function sketchPack(resolver: Resolver): ListedPack {
  const known = packs.get(resolver.project);
  if (known) return known;
  const own = new Set([...resolver.schema.tables.values()].flatMap(({ name, custom }) => (custom ? name : [])));
  const files = [...listRowsByFile(resolver, undefined, own)].map(
    ([name, rows]) => [name, name === SETTINGS ? rows[0] : { rows }] as const,
  );
  const pack = createListedPack('', new Map(files));
  packs.set(resolver.project, pack);
  return pack;
}

/**
 * A player may be put into a variant and taken out again at any time, with no migration between. So whatever would be
 * a risk in a release, in either direction, is an error. What all variants share with the base, they share with each other.
 */
export function compareSaves(base: Resolver, variant: Resolver): Problem[] {
  const words = wordByName(base.schema);
  const listRisks = (from: Resolver, to: Resolver) => compareForSaves(sketchPack(from), sketchPack(to), words).risks;
  const entering = listRisks(base, variant);
  const told = new Set(entering.map(({ address }) => address));
  const leaving = listRisks(variant, base).filter(({ address }) => !told.has(address));
  return [
    ...entering.map(({ address, message }) => error(address, messages.cannotEnter({ risk: message }))),
    ...leaving.map(({ address, message }) => error(address, messages.cannotLeave({ risk: message }))),
  ].slice(0, MOST_RISKS_TOLD);
}
