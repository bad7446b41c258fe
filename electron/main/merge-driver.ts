import { join } from 'node:path';
import { type Context, EXIT } from '../cli/command.ts';
import merge from '../cli/commands/merge.ts';
import { reportFailure } from '../cli/failure-report.ts';
import { formatLines } from '../cli/output.ts';
import { MERGE_SWITCH } from '../host/merge-driver.ts';
import type { Electron } from './security.ts';

export function isMergeLaunch(argv: readonly string[]): boolean {
  return argv.includes(MERGE_SWITCH);
}

/**
 * The `merge` command, for a designer who has no Node. It opens no window and asks for no lock, since the app is
 * most likely open already.
 */
export async function runMergeDriver(
  { app }: Electron,
  { disk, installation, argv }: Pick<Context, 'disk' | 'installation'> & { readonly argv: readonly string[] },
): Promise<void> {
  // Two processes must not share one of Chromium's profiles.
  app.setPath('userData', join(installation.dataFolder, 'chromium-merging'));
  app.dock?.hide();
  const [base = '', ours = '', theirs = '', path] = argv.slice(argv.indexOf('--') + 1);
  const context: Context = {
    ...{ disk, installation, language: 'en' },
    print: ({ lines }) => console.error(formatLines(lines, 'en').trimEnd()),
    note: () => {},
    untilStopped: async () => {},
  };
  try {
    const report = await merge.run({ base, ours, theirs, path }, context);
    if (report) context.print(report);
    app.exit(report?.failed ? EXIT.content : EXIT.success);
  } catch (error) {
    context.print(reportFailure(error, context.language));
    app.exit(EXIT.usage);
  }
}
