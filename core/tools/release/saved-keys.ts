import { addressOf } from '#core/engine/project/address.ts';
import { messages } from './messages.ts';
import type { Comparison, Risk } from './risk.ts';
import { type Findings, listSaveShares } from './saved-system.ts';

export function listKeyRisks({ shipped, next, words, follow }: Comparison, table: string): Risk[] {
  if (listSaveShares().some((share) => share.isIncidental?.(next, table))) return [];
  const isUnversioned = listSaveShares().some(({ unversioned }) => unversioned?.includes(table));
  return shipped.rows(table).flatMap(({ key }) => {
    const heir = follow(table, key);
    const facts = { table: words.table(table), key };
    const risks: Risk[] = [];
    if (!heir) {
      const message = messages.removed({ ...facts, key: words.row(shipped, table, key) });
      risks.push({ kind: 'removedKey', address: table, message, from: key, to: null });
    }
    if (isUnversioned && heir?.key !== key && next.rows(table).some((row) => row.key === key)) {
      const message = messages.reused({
        ...facts,
        was: words.row(shipped, table, key),
        is: words.row(next, table, key),
      });
      risks.push({ kind: 'reusedKey', address: addressOf(table, key), message, from: key, to: null });
    }
    return risks;
  });
}

/**
 * One table's renames in a step, which apply all at once. A save may still hold the key of a row that is gone, so
 * when another row takes that key, what the save holds is renamed to one that no row can have.
 */
export function listRenames(
  { shipped, next, follow }: Comparison,
  table: string,
  step: number,
  emptied: NonNullable<Findings['emptied']>,
): string[][] {
  const retire = (key: string) => [table, key, `${key}.gone${step}`];
  const [oldKeys, newKeys] = [shipped, next].map((pack) => new Set(pack.rows(table).map(({ key }) => key))) as [
    Set<string>,
    Set<string>,
  ];
  const renames = [...oldKeys].flatMap((key) => {
    const heir = follow(table, key);
    if (!heir) return newKeys.has(key) ? [retire(key)] : [];
    if (emptied.some((row) => row[0] === table && row[1] === key)) return [retire(key)];
    return heir.key === key ? [] : [[table, key, heir.key]];
  });
  // No step says which rows went before the shipped release, so any key that is new may once have been in use.
  const fresh = step === 1 ? [] : [...newKeys].filter((key) => !oldKeys.has(key));
  return [...renames, ...fresh.map(retire)];
}
