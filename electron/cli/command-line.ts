import { basename } from 'node:path';
import { Command as Commander, CommanderError } from 'commander';
import { Failure } from '#core/base/text/failure.ts';
import { type Language, verbatim } from '#core/base/text/text.ts';
import { type Disk, realDisk } from '../host/disk.ts';
import { findInstallation } from '../host/installation.ts';
import { type Command, ContentFailure, type Context, EXIT, type Report } from './command.ts';
import { reportFailure } from './failure-report.ts';
import { messages } from './messages.ts';
import { formatLines } from './output.ts';

/** By name, which is that of the command's file. */
const COMMANDS = new Map(
  Object.entries(
    import.meta.glob<Command>(['./commands/*.ts', '!**/*.test.ts', '!**/*.release.ts', '!**/*messages.ts'], {
      import: 'default',
    }),
  ).map(([path, load]) => [basename(path, '.ts'), load]),
);
const NAMES = [...COMMANDS.keys()].sort();

/** Loading every command takes as long as a short one runs, so that is done only to list them. */
function loadCommands(words: readonly string[]): Promise<Command[]> {
  const named = COMMANDS.get(words.find((word) => word !== '--json') ?? '');
  return Promise.all(named ? [named()] : NAMES.flatMap((name) => COMMANDS.get(name)?.() ?? []));
}

/** The headings of the help, which Commander gives in English. */
const TITLES = [
  messages.usageTitle,
  messages.argumentsTitle,
  messages.optionsTitle,
  messages.globalTitle,
  messages.commandsTitle,
];

/** The process around a run. Tests give their own. */
export interface Terminal {
  readonly env: NodeJS.ProcessEnv;
  readonly disk?: Disk;
  writeOut(text: string): void;
  writeError(text: string): void;
  untilStopped(): Promise<void>;
}

/** JSON is for scripts, so only an explicit choice, and never the machine's locale, changes its language. */
function chooseLanguage(env: NodeJS.ProcessEnv, asJson: boolean): Language {
  const locale = env.IDLEWRIGHT_LANGUAGE || (asJson ? '' : env.LC_ALL || env.LC_MESSAGES || env.LANG);
  return locale?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

function createContext(terminal: Terminal, asJson: boolean): Context {
  const language = chooseLanguage(terminal.env, asJson);
  return {
    disk: terminal.disk ?? realDisk,
    installation: findInstallation(terminal.env),
    language,
    print: ({ json, lines }) => terminal.writeOut(asJson ? `${JSON.stringify(json)}\n` : formatLines(lines, language)),
    note: (line) => terminal.writeError(formatLines([line], language)),
    untilStopped: terminal.untilStopped,
  };
}

async function dispatch(words: readonly string[], terminal: Terminal, context: Context): Promise<Report | undefined> {
  const { language } = context;
  const program = new Commander('idlewright')
    .description(messages.about[language])
    .version(context.installation.version, '-V, --version', messages.versionHelp[language])
    .helpOption('-h, --help', messages.helpHelp[language])
    .helpCommand('help [COMMAND]', messages.helpHelp[language])
    .option('--json', messages.jsonHelp[language])
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => TITLES.find(({ en }) => en === title)?.[language] ?? title,
    })
    .configureOutput({ writeOut: terminal.writeOut, writeErr: () => {} })
    .exitOverride();

  let report: Report | undefined;
  for (const { name, summary, parameters, run } of await loadCommands(words)) {
    const command = program.command(name).description(summary[language]);
    const readers = Object.entries(parameters).map(([key, declare]) => [key, declare(command, context)] as const);
    command.action(async () => {
      const values: Record<string, unknown> = {};
      for (const [key, read] of readers) values[key] = await read();
      report = await run(values, context);
    });
  }

  try {
    await program.parseAsync(words, { from: 'user' });
    return report;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    const problem =
      error.code === 'commander.help'
        ? messages.noCommand({ commands: NAMES.join(', ') })
        : verbatim(error.message.replace(/^error: /, '').replaceAll('\n', ' '));
    const named = words.find((word) => NAMES.includes(word));
    throw new Failure(messages.seeHelp({ problem, command: named ? `${named} ` : '' }));
  }
}

/** Runs `idlewright WORDS…` and gives its exit code. Never rejects, and never prints a stack trace. */
export async function runCommandLine(words: readonly string[], terminal: Terminal): Promise<number> {
  const asJson = words.slice(0, words.includes('--') ? words.indexOf('--') : undefined).includes('--json');
  const context = createContext(terminal, asJson);
  try {
    const report = await dispatch(words, terminal, context);
    if (report) context.print(report);
    return report?.failed ? EXIT.content : EXIT.success;
  } catch (error) {
    const report = reportFailure(error, context.language);
    if (asJson) context.print(report);
    else terminal.writeError(formatLines(report.lines, context.language));
    return error instanceof ContentFailure ? EXIT.content : EXIT.usage;
  }
}
