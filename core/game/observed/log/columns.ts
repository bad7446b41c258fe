import { Failure } from '#core/base/text/failure.ts';
import { Cell } from './cells.ts';
import { createSplitter, findLayout, type LogLayout } from './log-rows.ts';
import { type LogFile, readLogText } from './log-text.ts';
import { messages, roleNames } from './messages.ts';
import { readTimeMs, YEAR_2000_MS } from './times.ts';

export const NEEDED_ROLES = ['player', 'slot', 'time'] as const;
export const ROLES = [...NEEDED_ROLES, 'cohort', 'variant', 'release'] as const;
export type Role = (typeof ROLES)[number];

/** The name of the column that holds each thing. */
export type LogColumns = Readonly<Partial<Record<Role, string>>>;

/** The start of a log. It is plain data. */
export interface LogPreview extends LogLayout {
  readonly rows: readonly (readonly string[])[];
}

const PREVIEW_ROWS = 200;

/** Headings without case, spaces or punctuation. An earlier pattern wins over a later one. */
const HEADINGS: Readonly<Record<Role, readonly RegExp[]>> = {
  player: [
    /^(player|玩家)(id)?$/,
    /^(user|account|用户|账号|角色)(id)?$/,
    /^(u|p|uu|open|distinct|device|install|role|userpseudo|设备)id$/,
    /(player|user)(id|key)$/,
  ],
  slot: [
    /^(slot|关卡)(id|key)?$/,
    /^(level|stage|restaurant|餐厅)(id|key)$/,
    /^(level|stage|restaurant|餐厅)$/,
    /slot(id)?$/,
  ],
  time: [
    /^(event|entry|entered|enter)(time|timestamp|ts|at)$/,
    /^(time|timestamp|ts|at|datetime|时间|时间戳)(utc|s|ms|us|seconds|millis|micros)?$/,
    /^(?!.*(install|first|regist|signup|注册|安装)).*(time|timestamp|createdat|时间)/,
    /^(event)?date$|^日期$/,
  ],
  cohort: [/^(cohort|分群|群组|同期群)(id|name)?$/, /^(segment|install(week|month))$/, /cohort/],
  variant: [
    /^(variant|变体)(id|key|name)?$/,
    /^(ab|abtest|(ab|abtest|test|experiment)(group|arm)|实验组|实验分组)$/,
    /variant/,
  ],
  release: [/^(pack)?release$/],
};

export async function previewLog(file: LogFile): Promise<LogPreview> {
  const pieces = readLogText(file);
  const head: string = ((await pieces.next()).value ?? '') + ((await pieces.next()).value ?? '');
  const isWhole = (await pieces.next()).done === true;
  await pieces.return(undefined);
  const layout = findLayout(head, file.name);
  const rows: string[][] = [];
  const cells = layout.columns.map(() => new Cell());
  createSplitter(layout, file.name, cells, (_, isParsed) => {
    if (isParsed && rows.length < PREVIEW_ROWS) rows.push(cells.map((cell) => cell.read()));
  })(head, isWhole);
  return { ...layout, rows };
}

/** Whether most of the first rows pass a test in this column. */
export function holdsMostly({ columns, rows }: LogPreview, name: string, test: (cell: string) => boolean): boolean {
  const at = columns.indexOf(name);
  return rows.filter((row) => test(row[at] ?? '')).length * 2 > rows.length;
}

export const isRecentTime = (cell: string) => readTimeMs(cell) >= YEAR_2000_MS;

/** 2025-03-04, 4/3/2025 or 20250304. */
const DAY_ALONE = /^(\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|20\d\d[01]\d[0-3]\d)$/;
/** A spreadsheet counts days from 1900, so those from 2009 to 2036 have five digits and start with a 4. */
const DAY_NUMBER = /^4\d{4}([.,]\d+)?$/;

/** Why a column that might pass for times would make every figure wrong. */
export function objectToTimes(preview: LogPreview, name: string) {
  const example = preview.rows.map((row) => row[preview.columns.indexOf(name)]).find(Boolean) ?? '';
  if (holdsMostly(preview, name, (cell) => DAY_ALONE.test(cell))) return messages.daysAlone({ name, example });
  if (holdsMostly(preview, name, (cell) => DAY_NUMBER.test(cell))) return messages.dayNumbers({ name, example });
  return undefined;
}

/** Fills in the roles that are not `chosen`: by heading, or else by the one column whose cells fit. Null is no column. */
export function guessColumns(
  preview: LogPreview,
  isSlot: (cell: string) => boolean,
  chosen: Readonly<Partial<Record<Role, string | null>>> = {},
): LogColumns {
  const found = { ...chosen };
  const listFree = () => preview.columns.filter((name) => !Object.values(found).includes(name));
  const fold = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const fits = (name: string, pattern: RegExp) =>
    [name, name.split('.').at(-1) ?? ''].some((part) => pattern.test(fold(part)));
  const tests = { time: isRecentTime, slot: isSlot, player: (cell: string) => cell !== '' };
  for (const role of ROLES.filter((each) => found[each] === undefined)) {
    const named = HEADINGS[role].flatMap((pattern) => listFree().filter((name) => fits(name, pattern)));
    const test = role === 'time' || role === 'slot' ? tests[role] : tests.player;
    found[role] = (role === 'variant' ? undefined : named.find((name) => holdsMostly(preview, name, test))) ?? named[0];
  }
  for (const role of NEEDED_ROLES.toReversed().filter((each) => found[each] === undefined)) {
    const fitting = listFree().filter((name) => holdsMostly(preview, name, tests[role]));
    if (fitting.length === 1) found[role] = fitting[0];
  }
  return Object.fromEntries(ROLES.flatMap((role) => (found[role] ? [[role, found[role]]] : [])));
}

/** A column as somebody types it: by its heading in any case, or by its number from 1. Throws a Failure. */
export function findColumn({ columns }: LogLayout, typed: string, file: string): string {
  const name =
    columns.find((each) => each === typed) ??
    columns.find((each) => each.toLowerCase() === typed.trim().toLowerCase()) ??
    columns[Number(typed) - 1];
  if (name !== undefined) return name;
  throw new Failure(messages.noSuchColumn({ name: typed, columns: columns.join(', ') }), { file });
}

/** Why a log cannot be read with these columns, if it cannot. */
export function objectToColumns(chosen: LogColumns) {
  const missing = NEEDED_ROLES.find((role) => chosen[role] === undefined);
  if (missing) return messages.needsColumn({ role: roleNames[missing] });
  const names = ROLES.flatMap((role) => chosen[role] ?? []);
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  return twice === undefined ? undefined : messages.columnTwice({ name: twice });
}
