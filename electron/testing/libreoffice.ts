import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';

/** Has LibreOffice open workbooks and save them into a folder. A profile of its own keeps it apart from any other. */
export function saveThroughLibreOffice(files: readonly string[], folder: string): void {
  const profile = `-env:UserInstallation=${pathToFileURL(`${folder}-profile`)}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'xlsx', '--outdir', folder, ...files], {
    stdio: 'pipe',
  });
}
