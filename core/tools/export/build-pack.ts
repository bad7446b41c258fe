import { tagOf } from '#core/engine/project/identity.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import { generateLoader } from '../loaders/generate-loader.ts';
import { describeAsJsonSchema } from '../pack/json-schema.ts';
import { type SealedPack, sealPack } from '../pack/manifest.ts';
import { MIGRATIONS, printMigrations, type RowTag } from '../pack/migrations-file.ts';
import { listRowsByFile, printPackFile } from '../pack/pack-rows.ts';
import { describePack, hashShape, listShippedTables } from '../pack/shape.ts';
import { isFollowedTable } from '../release/saved-system.ts';

/** Sorted, since child rows come in another order once a project is reopened. */
function listTags(resolver: Resolver): RowTag[] {
  const tables = listShippedTables(resolver.schema).filter(({ name }) => isFollowedTable(name));
  const tags = tables.flatMap(({ name }) =>
    resolver.storedRows(name).flatMap((row): RowTag[] => {
      const tag = tagOf(row);
      return tag === undefined ? [] : [[name, row.key, tag]];
    }),
  );
  return tags.sort((a, b) => (a.join('.') < b.join('.') ? -1 : 1));
}

/** The pack of a project that has no errors. */
export function buildPack(resolver: Resolver, languages: readonly LoaderLanguage[] = []): SealedPack {
  const systems = resolver.schema.systems.flatMap(({ key, isEditorOnly }) => (isEditorOnly ? [] : key));
  const shape = describePack(resolver.schema);
  const tags = listTags(resolver);
  const texts = new Map([
    ['schema', `${JSON.stringify(describeAsJsonSchema(shape, tags.length > 0), null, 2)}\n`],
    ...languages.map((language) => generateLoader(language, shape)),
  ]);
  for (const [name, rows] of listRowsByFile(resolver)) texts.set(name, printPackFile(name, rows));
  texts.set(MIGRATIONS, printMigrations([], tags));
  return sealPack({ systems, schema: hashShape(shape) }, texts);
}
