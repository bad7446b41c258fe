import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Every JSON file of a pack by path, as text in which each character is one byte. */
export function readPackBytes(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.json'));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'latin1')]));
}

/** One table of an exported pack, or its `overrides`, found through its manifest as a game would. */
export function readPackRows(folder: string, table: string) {
  const read = (path: string) => JSON.parse(readFileSync(join(folder, path), 'utf8'));
  return read(read('manifest.json').files.find(({ name }) => name === `tables/${table}` || name === table).path).rows;
}
