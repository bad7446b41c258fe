import { expect, test } from 'vitest';
import { findExecutable, locatePackagedApp } from './packaged-app.js';

test.each([
  ['win32', 'x64', 'release/win-unpacked/Idlewright.exe'],
  ['darwin', 'arm64', 'release/mac-arm64/Idlewright.app/Contents/MacOS/Idlewright'],
  ['darwin', 'x64', 'release/mac/Idlewright.app/Contents/MacOS/Idlewright'],
  ['linux', 'x64', 'release/linux-unpacked/idlewright'],
])('the packaged app for %s on %s is looked for in %s', (platform, arch, path) => {
  expect(findExecutable(locatePackagedApp(platform, arch)).replaceAll('\\', '/')).toBe(path);
});
