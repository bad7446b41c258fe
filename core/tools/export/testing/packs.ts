import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import type { SealedPack } from '../../pack/manifest.ts';
import { buildPack } from '../build-pack.ts';

const CONTENT = join(import.meta.dirname, '../../../../content');
export const SAMPLES = readdirSync(CONTENT).filter((name) => existsSync(join(CONTENT, name, 'idlewright.json')));

export const packOf = (project: Project, languages: LoaderLanguage[] = []) =>
  buildPack(new Resolver(project), languages);

/** Reads a pack's files as a game would, but from memory. */
export function readerOf({ files }: SealedPack, changes: Record<string, string | undefined> = {}) {
  const texts = { ...Object.fromEntries(files.map(({ path, text }) => [path, text])), ...changes };
  return (path: string) => texts[path] ?? Promise.reject(new Error('no such file'));
}
