import { MAX_KEY_LENGTH } from '../project/address.ts';
import { TAG_FIELD } from '../project/identity.ts';
import { indexKeys, type JsonObject, type Project, rowsOf } from '../project/project.ts';
import { insertRows, patchRow } from './rows.ts';
import { indexClaims } from './tags.ts';

/** "Crêpe stand" becomes CrepeStand. */
export function keyFromName(name: string): string {
  const words = name
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize('NFC')
    .split(/[^\p{L}\p{N}_]+/u);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

/** Hands out keys that no row of the table has or has had, each once: `tea`, then `tea_2`, `tea_3`. */
export function createKeyMaker(project: Project, table: string): (wanted: string) => string {
  const existing = indexKeys(rowsOf(project, table));
  const claims = indexClaims(project, table);
  const made = new Set<string>();
  const nextNumbers = new Map<string, number>();
  return (wanted) => {
    let key =
      wanted
        .replace(/[.=\p{Cc}]/gu, '_')
        .slice(0, MAX_KEY_LENGTH - 8)
        .trim() || 'row';
    const stem = key.replace(/_\d+$/, '');
    while (existing.has(key) || claims.has(key) || made.has(key)) {
      const number = nextNumbers.get(stem) ?? 2;
      nextNumbers.set(stem, number + 1);
      key = `${stem}_${number}`;
    }
    made.add(key);
    return key;
  };
}

/** Adds a row under a free key like its own, and gives that key. It is a new row, even if its cells are another's. */
export function addRow(project: Project, table: string, cells: JsonObject & { key: string }): [Project, string] {
  const key = createKeyMaker(project, table)(cells.key);
  const row = patchRow({ key }, { ...cells, key, formerKeys: undefined, [TAG_FIELD]: undefined });
  return [insertRows(project, table, [row]), key];
}
