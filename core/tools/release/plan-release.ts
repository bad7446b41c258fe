import type { Migration } from '#core/runtime/migrations.ts';
import { readRows } from '#core/runtime/pack.ts';
import { printRows, replacePackFile, type SealedPack } from '../pack/manifest.ts';
import { type ParsedPack, parsePack } from '../pack/open-pack.ts';
import type { Risk } from './risk.ts';
import { listSaveShares } from './saved-system.ts';
import { compareKeys, compareMaximums } from './saved-values.ts';

export interface Release {
  /** With the shipped pack's migrations, and one more step from it. Write it only once the risks are accepted. */
  readonly pack: SealedPack;
  readonly risks: readonly Risk[];
  /** Pairs of an old slot ID and its new one. */
  readonly ids: Migration['ids'];
}

/** Holds a new pack against the one that players have. */
export function planRelease(pack: SealedPack, shipped: ParsedPack): Release {
  const next = parsePack(pack);
  const findings = listSaveShares().flatMap((share) => share.compare?.(shipped, next) ?? []);
  const ids = findings.flatMap(({ ids = [] }) => ids);
  const restarts = findings.flatMap(({ restarts = [] }) => restarts);
  const { risks: keyRisks, renames } = compareKeys(shipped, next);
  const earlier = readRows<Migration>(shipped, 'migrations');
  // A step that changes nothing is still needed: it is how the runtime knows the shipped release.
  const step = { key: String(earlier.length + 1), from: shipped.release, ids, restarts, renames };
  const steps = shipped.release === next.release ? earlier : [...earlier, step];
  return {
    pack: replacePackFile(pack, 'migrations', printRows(steps)),
    risks: [...findings.flatMap(({ risks }) => risks), ...keyRisks, ...compareMaximums(shipped, next)],
    ids,
  };
}
