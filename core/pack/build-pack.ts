import { generateLoader } from '../loaders/generate-loader.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { LoaderLanguage } from './export-settings.ts';
import { describeAsJsonSchema } from './json-schema.ts';
import { type Pack, sealPack } from './manifest.ts';
import { listRowsByFile, printPackFile } from './pack-rows.ts';
import { describePack, hashShape } from './shape.ts';

/** The pack of a project that has no errors. */
export function buildPack(resolver: Resolver, languages: readonly LoaderLanguage[] = []): Pack {
  const systems = resolver.schema.systems.map(({ key }) => key);
  const shape = describePack(resolver.schema);
  const texts = new Map([
    ['schema', `${JSON.stringify(describeAsJsonSchema(shape), null, 2)}\n`],
    ...languages.map((language) => generateLoader(language, shape)),
  ]);
  for (const [name, rows] of listRowsByFile(resolver)) texts.set(name, printPackFile(name, rows));
  return sealPack({ systems, schema: hashShape(shape) }, texts);
}
