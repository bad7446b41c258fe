import { applyLanguages, listLanguages, pickLanguages } from './languages.ts';
import { type PackFiles, type ReadFile, readPackFiles } from './pack-files.ts';
import { applyPatch, listVariantKeys, pickPatches, type VariantOptions } from './variants.ts';

export interface LoadOptions extends VariantOptions {
  /** A BCP 47 tag. Each text falls back from zh-Hant-TW to zh-Hant, to zh, and to how it was written. */
  readonly language?: string | undefined;
}

/** What a pack offers, and which of that was loaded. */
export interface PackInfo {
  /** `client` or `server`, or nothing for a whole pack. */
  readonly side: string | undefined;
  /** The key of the variant that it was loaded with, or nothing for the base. */
  readonly variant: string | undefined;
  /** The keys of the variants that it carries. */
  readonly variants: readonly string[];
  /** The closest of `languages` to the one that it was loaded in, if any is close. */
  readonly language: string | undefined;
  /** The tags of the languages that it has. */
  readonly languages: readonly string[];
}

export interface ChosenFiles extends PackFiles {
  readonly variant?: string | undefined;
  readonly language?: string | undefined;
}

export function describeChoice({ side, extras = [], variant, language }: ChosenFiles): PackInfo {
  return { side, variant, variants: listVariantKeys(extras), language, languages: listLanguages(extras) };
}

/** A pack's files as a variant has them, and then in a language. */
export async function readChosenFiles(read: ReadFile, options: LoadOptions, schema?: string): Promise<ChosenFiles> {
  const pick = (names: readonly string[]) => pickLanguages(names, options.language).concat(pickPatches(names, options));
  const patched = applyPatch(await readPackFiles(read, { schema, pick }), options);
  const picked = pickLanguages(patched.extras ?? [], options.language);
  return { ...patched, files: applyLanguages(patched.files, picked), language: listLanguages(picked)[0] };
}
