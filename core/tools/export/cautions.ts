import { joinTexts, type Text, text, verbatim } from '#core/base/text/text.ts';
import type { LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import type { Schema } from '#core/engine/systems/schema.ts';
import { listOnlyFor } from '../pack/sides.ts';
import type { Release } from '../release/plan-release.ts';
import { messages } from './messages.ts';

/** How a table, or one of its columns, is spoken of. */
export type NamePart = (table: string, column?: string) => Text;

export const nameByKey: NamePart = (table, column) => verbatim(column === undefined ? table : `${table}.${column}`);

export const listNames = (names: readonly Text[]) => joinTexts(names, text(', ', '、'));

interface Destination {
  readonly languages: readonly LoaderLanguage[];
  /** Where the loaders go, with the pack or apart from it. */
  readonly codeFolder: string;
}

/** What does not stop an export, but may well not be meant. */
export function listCautions(schema: Schema, release: Release, destination: Destination, name: NamePart): Text[] {
  const secrets = release.pack.manifest.side ? [] : listOnlyFor(schema, 'server');
  const names = listNames(secrets.map(({ table, column }) => name(table.name, column?.name)));
  const unchecked = listNames(release.unchecked.map((table) => name(table)));
  const isUncompiled =
    destination.languages.includes('cs') && /Assets[\\/]StreamingAssets/.test(destination.codeFolder);
  return [
    ...(secrets.length > 0 ? [messages.holdsServerData({ names })] : []),
    ...(release.unchecked.length > 0 ? [messages.unchecked({ names: unchecked })] : []),
    ...(isUncompiled ? [messages.notCompiled] : []),
  ];
}
