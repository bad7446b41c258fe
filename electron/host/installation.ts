import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where this copy of the app is, and where it keeps things. */
export interface Installation {
  readonly version: string;
  readonly distFolder: string;
  readonly samplesFolder: string;
  /** Preferences, recent projects and whatever else belongs to the user and not to a project. */
  readonly dataFolder: string;
  readonly projectsFolder: string;
}

/** The same search serves the source, a bundle in `dist`, an installed package and `app.asar`. */
function findPackageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : findPackageRoot(dirname(folder));
}

function defaultDataFolder(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32') return join(env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Idlewright');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Idlewright');
  return join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'Idlewright');
}

function defaultProjectsFolder(): string {
  const documents = join(homedir(), 'Documents');
  return join(existsSync(documents) ? documents : homedir(), 'Idlewright');
}

export function findInstallation(env: NodeJS.ProcessEnv = process.env): Installation {
  const root = findPackageRoot(dirname(fileURLToPath(import.meta.url)));
  return {
    version: JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version,
    distFolder: join(root, 'dist'),
    samplesFolder: join(root, 'content'),
    dataFolder: resolve(env.IDLEWRIGHT_DATA || defaultDataFolder(env)),
    projectsFolder: resolve(env.IDLEWRIGHT_PROJECTS || defaultProjectsFolder()),
  };
}
