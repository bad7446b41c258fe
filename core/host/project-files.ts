import { isPortablePath } from './file-names.ts';

export const PROJECT_FILE = 'idlewright.json';
export const PROJECT_FOLDERS = ['tables', 'layouts'];

export function isProjectFile(path: string): boolean {
  const [first = '', second, third] = path.split('/');
  if (second === undefined) return path === PROJECT_FILE || path === 'settings.json';
  return third === undefined && PROJECT_FOLDERS.includes(first) && second.endsWith('.json') && isPortablePath(path);
}
