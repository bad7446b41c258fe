import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import { generateLoader } from '../loaders/generate-loader.ts';
import { describeAsJsonSchema } from '../pack/json-schema.ts';
import { type SealedPack, sealPack } from '../pack/manifest.ts';
import { listRowsByFile, printPackFile } from '../pack/pack-rows.ts';
import { describePack, hashShape } from '../pack/shape.ts';

/** The pack of a project that has no errors. */
export function buildPack(resolver: Resolver, languages: readonly LoaderLanguage[] = []): SealedPack {
  const systems = resolver.schema.systems.map(({ key }) => key);
  const shape = describePack(resolver.schema);
  const texts = new Map([
    ['schema', `${JSON.stringify(describeAsJsonSchema(shape), null, 2)}\n`],
    ...languages.map((language) => generateLoader(language, shape)),
  ]);
  for (const [name, rows] of listRowsByFile(resolver)) texts.set(name, printPackFile(name, rows));
  return sealPack({ systems, schema: hashShape(shape) }, texts);
}
