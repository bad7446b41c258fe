const MAX_NAME_LENGTH = 200;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}]/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Whether Windows, macOS and Linux all take this as the name of one visible file or folder. */
export function isPortableName(name: string): boolean {
  return (
    name !== '' &&
    name.length <= MAX_NAME_LENGTH &&
    !FORBIDDEN.test(name) &&
    !WINDOWS_DEVICE.test(name) &&
    !/^[. ]|[. ]$/.test(name)
  );
}

/** Whether a relative path is sure to stay inside its folder, links apart. */
export function isPortablePath(path: string): boolean {
  return path.split('/').every(isPortableName);
}
