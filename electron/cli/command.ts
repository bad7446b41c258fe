import type { Command as Commander } from 'commander';
import { Failure } from '#core/base/text/failure.ts';
import type { Language, Text } from '#core/base/text/text.ts';
import type { Disk } from '../host/disk.ts';
import type { Installation } from '../host/installation.ts';

/** Build scripts depend on these. */
export const EXIT = {
  /** Warnings included. */
  success: 0,
  /** Content with errors, a missed target or a conflict. */
  content: 1,
  /** A wrong call, an unknown address, or a file that is missing, unparseable or too new. */
  usage: 2,
} as const;

/** A failure that ends with exit code 1. Any other `Failure` ends with 2. */
export class ContentFailure extends Failure {
  /** Printed after the message: `lines` for people, and `json` beside `error`. */
  readonly details: { readonly lines?: Report['lines']; readonly json?: object };

  constructor(text: Text, place: Failure['place'] = {}, details: ContentFailure['details'] = {}) {
    super(text, place);
    this.details = details;
  }
}

/** A command's result, in both forms. `--json` picks which is printed. */
export interface Report {
  readonly json: unknown;
  readonly lines: readonly (Text | string)[];
  /** Ends with exit code 1 after printing. */
  readonly failed?: boolean;
}

export interface Context {
  readonly disk: Disk;
  readonly installation: Installation;
  readonly language: Language;
  /** For a command that runs on after its first result, such as `serve`. With `--json`, each report is one line. */
  print(report: Report): void;
  /** Progress and asides. They go to standard error, so they never spoil the result. */
  note(line: Text): void;
  /** Settles when the user presses Ctrl+C. */
  untilStopped(): Promise<void>;
}

/** An argument or an option. It declares itself, and returns the function that reads its typed value. */
export type Parameter<T> = (command: Commander, context: Context) => () => T | Promise<T>;

type Values<P> = { [Name in keyof P]: P[Name] extends Parameter<infer T> ? T : never };

export interface Command<P = Record<string, Parameter<unknown>>> {
  readonly name: string;
  readonly summary: Text;
  /** Arguments are taken in the order that they stand here. */
  readonly parameters: P;
  run(values: Values<P>, context: Context): Promise<Report | undefined> | Report;
}

/** Each file in `commands/` has one of these as its default export, and needs listing nowhere. */
export function defineCommand<P extends Record<string, Parameter<unknown>>>(command: Command<P>): Command<P> {
  return command;
}
