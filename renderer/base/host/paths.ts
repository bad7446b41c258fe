/** Paths are the host's, so they may have either kind of slash. */
function separatorOf(path: string): string {
  return path.startsWith('/') ? '/' : '\\';
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf(separatorOf(path)) + 1);
}

export function parentOf(path: string): string {
  const parent = path.slice(0, path.lastIndexOf(separatorOf(path)));
  return parent.includes(separatorOf(path)) ? parent : parent + separatorOf(path);
}

export function childOf(path: string, name: string): string {
  return path.endsWith(separatorOf(path)) ? path + name : path + separatorOf(path) + name;
}
