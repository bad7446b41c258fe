import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { hashText } from '#core/tools/pack/manifest.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { Recall } from '../economy/recall.ts';
import { compilePlayer } from './player.ts';

const hashes = new Recall<string>(1);

/** Stands for the content of something compiled. */
export function fingerprint(compiled: object, read: () => unknown = () => compiled): string {
  return hashes.get(compiled, '', () => hashText(JSON.stringify(read())));
}

/** Stands for all that decides how a player fares in a slot, but for the time of day. Throws a Failure. */
export function fingerprintPlay(resolver: Resolver, slot: string, policy: string): string {
  const economy = compileSlot(resolver, slot);
  // An ID only seeds luck, and changes when an earlier slot is added.
  const place = fingerprint(economy, () => ({ ...economy, id: undefined, template: fingerprint(economy.template) }));
  return place + fingerprint(compilePlayer(resolver, policy));
}
