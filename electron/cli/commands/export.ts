import { Failure } from '#core/base/text/failure.ts';
import { LOADER_LANGUAGES, type LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import { watchProject } from '../../host/watcher.ts';
import { ContentFailure, type Context, defineCommand } from '../command.ts';
import { messages } from '../export-messages.ts';
import { type ExportOptions, exportPack } from '../export-pack.ts';
import { reportFailure } from '../failure-report.ts';
import { choiceOption, flag, option, refine } from '../parameters.ts';
import { type LoadedProject, projectArgument } from '../project.ts';

/** File watches do not keep Node running, but a timer does. */
const KEEP_ALIVE_MS = 2 ** 30;

function parseLanguages(list: string | undefined): LoaderLanguage[] | undefined {
  return list?.split(',').map((given) => {
    const language = LOADER_LANGUAGES.find((known) => known === given.trim());
    if (language) return language;
    throw new Failure(messages.badLanguage({ given }));
  });
}

const languagesOption = refine(option('--lang <LIST>', messages.lang), parseLanguages);
const sideOption = choiceOption('--for', messages.side, { client: 'client', server: 'server' });

/** A project that is broken halfway through an edit is reported, and the last good pack stays. */
async function keepExporting(loaded: LoadedProject, options: ExportOptions, context: Context): Promise<void> {
  const report = (error: unknown) => reportFailure(error, context.language);
  const stopped = context.untilStopped();
  let isWatching = true;
  let lastTurn: Promise<unknown> = Promise.resolve();
  const exportAgain = async () => {
    if (!isWatching) return;
    const reloading = loaded.reload().then((current) => exportPack(current, options, context));
    context.print(await reloading.catch(report));
  };
  const stopWatching = await watchProject(context.disk, loaded.onDisk.folder, () => {
    lastTurn = lastTurn.then(exportAgain);
  });
  const first = exportPack(loaded, options, context).catch((error) => {
    if (error instanceof ContentFailure) return report(error);
    isWatching = false;
    throw error;
  });
  lastTurn = first.then(context.print, () => {});
  const keepAlive = setInterval(() => {}, KEEP_ALIVE_MS);
  try {
    await first;
    context.note(messages.watching({ folder: loaded.onDisk.folder }));
    await stopped;
  } finally {
    isWatching = false;
    clearInterval(keepAlive);
    await stopWatching();
  }
  await lastTurn;
}

export default defineCommand({
  name: 'export',
  summary: messages.export,
  parameters: {
    loaded: projectArgument,
    out: option('--out <DIR>', messages.out),
    against: option('--against <OLD_PACK>', messages.against),
    accept: flag('--accept', messages.accept),
    languages: languagesOption,
    side: sideOption,
    code: option('--code <DIR>', messages.code),
    hasStableNames: flag('--stable-names', messages.stableNames),
    showsSizes: flag('--sizes', messages.sizes),
    watch: flag('--watch', messages.watch),
  },
  async run({ loaded, watch, ...options }, context) {
    if (!watch) return exportPack(loaded, options, context);
    await keepExporting(loaded, options, context);
    return undefined;
  },
});
