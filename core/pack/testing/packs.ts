import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../../project/project.ts';
import { Resolver } from '../../resolve/resolver.ts';
import { buildPack } from '../build-pack.ts';
import type { LoaderLanguage } from '../export-settings.ts';
import type { Pack } from '../manifest.ts';

const CONTENT = join(import.meta.dirname, '../../../content');
export const SAMPLES = readdirSync(CONTENT).filter((name) => existsSync(join(CONTENT, name, 'idlewright.json')));

export const packOf = (project: Project, languages: LoaderLanguage[] = []) =>
  buildPack(new Resolver(project), languages);

/** Reads a pack's files as a game would, but from memory. */
export function readerOf({ files }: Pack, changes: Record<string, string | undefined> = {}) {
  const texts = { ...Object.fromEntries(files.map(({ path, text }) => [path, text])), ...changes };
  return (path: string) => texts[path] ?? Promise.reject(new Error('no such file'));
}
