import { tagOf } from '#core/engine/project/identity.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import type { Side } from '#core/engine/schema/ships-to.ts';
import { generateLoader } from '../loaders/generate-loader.ts';
import { describeAsJsonSchema } from '../pack/json-schema.ts';
import { type BuiltPack, putPackFiles, sealPack } from '../pack/manifest.ts';
import { MIGRATIONS, printMigrations, type RowTag } from '../pack/migrations-file.ts';
import { listRowsByFile, printPackFile } from '../pack/pack-rows.ts';
import { describePack, hashShape, listShippedTables } from '../pack/shape.ts';
import { listWithheld } from '../pack/sides.ts';
import { isFollowedTable } from '../release/saved-system.ts';
import { printLanguageFiles } from '../translations/language-files.ts';
import { listPatches } from '../variants/patch.ts';
import { resolveVariant } from '../variants/view.ts';

export interface PackOptions {
  /** With none, the pack holds all that either side gets. */
  readonly side?: Side | undefined;
  readonly hasStableNames?: boolean | undefined;
}

/** Sorted, since child rows come in another order once a project is reopened. */
function listTags(resolver: Resolver, side: Side | undefined): RowTag[] {
  const tables = listShippedTables(resolver.schema, side).filter(({ name }) => isFollowedTable(name));
  const tags = tables.flatMap(({ name }) =>
    resolver.storedRows(name).flatMap((row): RowTag[] => {
      const tag = tagOf(row);
      return tag === undefined ? [] : [[name, row.key, tag]];
    }),
  );
  return tags.sort((a, b) => (a.join('.') < b.join('.') ? -1 : 1));
}

type RowsByFile = ReadonlyMap<string, readonly object[]>;

interface Built {
  readonly resolver: Resolver;
  readonly side: Side | undefined;
  readonly release: string;
  readonly rowsByFile: RowsByFile;
}

/** The files that a game reads only on request, by name. They are no part of the release. */
function listExtras({ resolver, side, release, rowsByFile }: Built): [string, string][] {
  return [...printLanguageFiles(resolver, side), ...listPatches(resolver, side, release, rowsByFile)];
}

function sealData(resolver: Resolver, { side, hasStableNames }: PackOptions, release?: string) {
  const shape = describePack(resolver.schema, side);
  const tags = listTags(resolver, side);
  const rowsByFile = listRowsByFile(resolver, side);
  const texts = new Map([...rowsByFile].map(([name, rows]) => [name, printPackFile(name, rows)]));
  texts.set(MIGRATIONS, printMigrations([], tags));
  const systems = resolver.schema.systems.flatMap(({ key, isEditorOnly }) => (isEditorOnly ? [] : key));
  const pack = sealPack({ systems, schema: hashShape(shape), side, release }, texts, hasStableNames);
  return { pack, shape, rowsByFile, hasTags: tags.length > 0 };
}

/** The pack of a project that has no errors: its base and every variant, whichever of them is shown. */
export function buildPack(
  shown: Resolver,
  languages: readonly LoaderLanguage[] = [],
  options: PackOptions = {},
): BuiltPack {
  const { side } = options;
  const resolver = resolveVariant(shown, undefined);
  const whole = side && sealData(resolver, {}).pack;
  const { pack, shape, rowsByFile, hasTags } = sealData(resolver, options, whole?.manifest.release);
  const extras = listExtras({ resolver, side, release: pack.manifest.release, rowsByFile });
  const schema = describeAsJsonSchema(shape, hasTags, side !== undefined || extras.length > 0);
  const finished = putPackFiles(pack, [
    ['schema', `${JSON.stringify(schema, null, 2)}\n`],
    ...languages.map((language) => generateLoader(language, shape)),
    ...extras,
  ]);
  const withheld = listWithheld(resolver.schema, side).flatMap(({ table, column }) => (column ? [] : table.name));
  return { ...finished, whole, withheld };
}
