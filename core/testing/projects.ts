import '#core/catalog/systems.ts';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { createProject } from '#core/engine/edits/systems.ts';
import { readWholeProject } from '#core/engine/files/files.ts';
import type { JsonObject, Project, Row } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { findProblems } from '#core/tools/validate/find-problems.ts';

/** A new project with these rows added to its tables, and these settings. */
export function buildProject(tables: Record<string, Row[]>, settings: JsonObject = {}, systems?: string[]): Project {
  const base = patchRows(createProject('Test', systems), 'settings', [['', settings]]);
  return Object.entries(tables).reduce((project, [table, rows]) => insertRows(project, table, rows), base);
}

/** The rows of the smallest game: one city, with one lemonade stand. */
export const LEMONADE_STAND = {
  cities: [{ key: 'Town' }],
  templates: [{ key: 'Stand', maxLevel: 25 }],
  dishes: [{ key: 'lemonade', price: 6, cookSeconds: 2, unlockCost: 10 }],
  stations: [{ key: 'press', template: 'Stand', dish: 'lemonade' }],
  slots: [{ key: 'first', city: 'Town', template: 'Stand' }],
};

export function readFolder(folder: string): Map<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.json'));
  return new Map(paths.sort().map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]));
}

export function readSampleFiles(name: string): Map<string, string> {
  // By the working folder, because the benchmarks are bundled elsewhere.
  return readFolder(join('content', name));
}

export function readSample(name: string): Project {
  return readWholeProject(readSampleFiles(name)).project;
}

/** A project's problems as "error address: message". */
export function listProblems(project: Project): string[] {
  return findProblems(new Resolver(project)).map(
    ({ severity, address, message }) => `${severity} ${address}: ${message.en}`,
  );
}
