import { childOf } from './paths.ts';

// The project keeps its folders from its own, with forward slashes, so that they hold in every checkout.

const splitPath = (path: string) => path.split(/[\\/]/).filter((name, at) => at === 0 || name !== '');

export function resolvePlace(project: string, written: string): string {
  if (/^([\\/]|[a-z]:)/i.test(written)) return written;
  const names = project.split(/[\\/]/);
  for (const name of splitPath(written)) {
    if (name === '..') names.length = Math.max(1, names.length - 1);
    else if (name !== '.') names.push(name);
  }
  return names.join(project.startsWith('/') ? '/' : '\\') || '/';
}

/** A folder on another drive has no relative path, and stays as it is. */
export function writePlace(project: string, folder: string): string {
  const [from, to] = [splitPath(project), splitPath(folder)];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return shared === 0 ? folder : [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/') || '.';
}

export function isInProject(project: string, folder: string): boolean {
  return folder.startsWith(childOf(project, '')) && !splitPath(folder).includes('..');
}
