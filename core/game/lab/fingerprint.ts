import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { hashText } from '#core/tools/pack/manifest.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { compilePlayer } from '../simulation/player.ts';

/** What is compiled keeps its identity while its content is the same, and slots share their templates. */
const hashes = new WeakMap<object, string>();

function hashOnce(compiled: object, read: () => unknown = () => compiled): string {
  const hash = hashes.get(compiled) ?? hashText(JSON.stringify(read()));
  hashes.set(compiled, hash);
  return hash;
}

/** Stands for all that decides how a player fares in a slot, but for the time of day. Throws a Failure. */
export function fingerprintPlay(resolver: Resolver, slot: string, policy: string): string {
  const economy = compileSlot(resolver, slot);
  // An ID only seeds luck, and changes when an earlier slot is added.
  const place = hashOnce(economy, () => ({ ...economy, id: undefined, template: hashOnce(economy.template) }));
  return place + hashOnce(compilePlayer(resolver, policy));
}
