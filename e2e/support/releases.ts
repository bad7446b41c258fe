import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './workspace.ts';

/** The commits that have been released, oldest first. Every later build must keep its promises to each. */
export const RELEASES = ['1aa7d90'] as const;

/** A checkout that has been built: a release, or this one. */
export interface Build {
  readonly root: string;
  readonly cli: string;
  readonly runtime: string;
}

function describeBuild(root: string): Build {
  return { root, cli: join(root, 'dist', 'cli', 'index.js'), runtime: join(root, 'dist', 'runtime', 'index.js') };
}

export const TODAY = describeBuild(ROOT);

/** Builds a release from git's history with its own dependencies, and keeps it in `.releases` for the next time. */
export function buildRelease(commit: string): Build {
  const folder = join(ROOT, '.releases', commit);
  if (existsSync(folder)) return describeBuild(folder);
  const aside = `${folder}-${process.pid}`;
  // Without what an npm or a test runner around us has set, which would point the build at this checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD|NODE_ENV)/.test(name),
    ),
  );
  mkdirSync(aside, { recursive: true });
  try {
    const git = (...words: string[]) =>
      execFileSync('git', words, { cwd: ROOT, env: { ...env, GIT_INDEX_FILE: join(aside, '.index') } });
    git('read-tree', commit);
    git('checkout-index', '--all', `--prefix=${aside}/`);
    execFileSync(process.execPath, ['scripts/build.js', 'cli', 'runtime', 'renderer'], { cwd: aside, env });
    rmSync(join(aside, 'node_modules'), { recursive: true });
    // Biome refuses a second root configuration below its own.
    rmSync(join(aside, 'biome.json'));
    if (!existsSync(folder)) renameSync(aside, folder);
  } finally {
    rmSync(aside, { recursive: true, force: true });
  }
  return describeBuild(folder);
}
