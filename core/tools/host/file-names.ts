import { fitsFileName, isDeviceName } from '#core/engine/files/file-layout.ts';

const MAX_NAME_LENGTH = 200;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}]/u;

function isPlainName(name: string): boolean {
  return name !== '' && name.length <= MAX_NAME_LENGTH && !FORBIDDEN.test(name) && !/^[. ]|[. ]$/.test(name);
}

/** Whether Windows, macOS and Linux all take this as the name of one visible file or folder. */
export function isPortableName(name: string): boolean {
  return isPlainName(name) && !isDeviceName(name) && fitsFileName(name);
}

/**
 * Whether a relative path is sure to stay inside its folder, links apart. It lets through `com¹` and names of many
 * bytes, which stored projects and packs may hold.
 */
export function isPortablePath(path: string): boolean {
  return path.split('/').every((name) => isPlainName(name) && (!isDeviceName(name) || /^...[¹²³]/.test(name)));
}
