import type { Text } from '#core/base/text/text.ts';
import { type Check, error } from '#core/engine/checks/problem.ts';
import { foldFileName } from '#core/engine/files/file-layout.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Schema } from '#core/engine/systems/schema.ts';
import { isPortablePath } from '../host/file-names.ts';
import { OVERRIDES } from '../pack/shape.ts';
import { messages } from './messages.ts';

/** The paths of the files under the assets folder, with forward slashes, or why they cannot be had. */
export type Assets = { readonly files: readonly string[] } | { readonly failure: Text };

export function hasFileColumns({ tables }: Schema): boolean {
  return [...tables.values()].some(({ columns }) => [...columns.values()].some(({ isFile }) => isFile));
}

/** The paths in a value of a file column, which may be a list. */
export function listPaths(value: unknown): string[] {
  return [value].flat().filter((item): item is string => typeof item === 'string' && item !== '');
}

/** Every path that a project names, with the cell that names it. */
function* listUses(resolver: Resolver): Iterable<[address: string, path: string]> {
  for (const { name: table, columns } of resolver.schema.tables.values())
    for (const { name: column } of [...columns.values()].filter(({ isFile }) => isFile))
      for (const [index, { key }] of resolver.storedRows(table).entries()) {
        const cell = resolver.cellAt(table, index, column);
        for (const path of cell?.fault ? [] : listPaths(cell?.value)) yield [addressOf(table, key, column), path];
      }
  for (const { key, address, value } of resolver.storedRows(OVERRIDES)) {
    const { table, column = '' } = parseAddress(String(address));
    if (resolver.schema.tables.get(table)?.columns.get(column)?.isFile)
      for (const path of listPaths(value)) yield [addressOf(OVERRIDES, key, 'value'), path];
  }
}

function createJudge(files: readonly string[]): (path: string) => Text | undefined {
  // macOS lists é as e and an accent.
  const exact = new Set(files.map((file) => file.normalize()));
  let folded: Map<string, string> | undefined;
  return (path) => {
    if (exact.has(path.normalize())) return undefined;
    folded ??= new Map(files.map((file) => [foldFileName(file), file]));
    const found = folded.get(foldFileName(path.replaceAll('\\', '/')));
    if (found !== undefined) return (path.includes('\\') ? messages.backslash : messages.otherCase)({ path, found });
    return (isPortablePath(path) ? messages.missing : messages.notInside)({ path });
  };
}

/** Paths are only ever looked up in the listing, so none that a project holds reaches the disk. */
export function createAssetCheck(assets: Assets | null | undefined): Check {
  const judge = assets && 'files' in assets ? createJudge(assets.files) : undefined;
  return function* checkAssets(resolver) {
    if (!assets) return;
    for (const [address, path] of listUses(resolver)) {
      if ('failure' in assets)
        return yield error('project.assetsFolder', messages.unreadable({ reason: assets.failure }));
      const fault = judge?.(path);
      if (fault) yield error(address, fault);
    }
  };
}
