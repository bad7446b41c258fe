import { spawn } from 'node:child_process';

const OPENER_BY_PLATFORM = new Map([
  ['darwin', ['open']],
  ['win32', ['rundll32', 'url.dll,FileProtocolHandler']],
]);

/** Asks for the default browser. If there is none, the address that was printed still works. */
export function openBrowser(url: string): void {
  const [command = 'xdg-open', ...words] = OPENER_BY_PLATFORM.get(process.platform) ?? [];
  spawn(command, [...words, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
