import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '../project/address.ts';
import { isRecord } from '../project/identity.ts';
import { isSameJson, type Project, storedCell } from '../project/project.ts';
import { applyChange, type Change, findChange, invertChange } from './change.ts';

export interface Step<Where = unknown> {
  readonly label: Text;
  readonly change: Change;
  /** Where the designer was, so that undo can show it. */
  readonly where?: Where;
  /** Steps in a row with the same `joins` undo as one, as the keystrokes in a source view do. */
  readonly joins?: string;
}

/** The project and how it came to be. Like a project, it is never changed in place. */
export interface History<Where = unknown> {
  readonly project: Project;
  readonly past: readonly Step<Where>[];
  readonly future: readonly Step<Where>[];
  /** The last step that the saved files include: `null` for none, and `undefined` if no step leads to them. */
  readonly savedStep: Step<Where> | null | undefined;
}

const MAX_STEPS = 1000;

export function startHistory<Where>(project: Project): History<Where> {
  return { project, past: [], future: [], savedStep: null };
}

export function lastStep<Where>(history: History<Where>): Step<Where> | null {
  return history.past.at(-1) ?? null;
}

export function isUnsaved(history: History): boolean {
  return lastStep(history) !== history.savedStep;
}

/** Makes `project` the present one, in one step. A project with the same rows adds none. */
export function record<Where>(
  history: History<Where>,
  project: Project,
  details: Omit<Step<Where>, 'change'>,
): History<Where> {
  const change = findChange(history.project, project);
  if (change.length === 0) return history;
  const last = lastStep(history);
  const joins =
    last !== null && details.joins !== undefined && details.joins === last.joins && last !== history.savedStep;
  const base = joins ? undo(history) : history;
  const past = [...base.past, { ...details, change: joins ? findChange(base.project, project) : change }];
  if (past.length <= MAX_STEPS) return { ...history, project, past, future: [] };
  const dropped = past.shift();
  const savedStep = history.savedStep === null ? undefined : history.savedStep === dropped ? null : history.savedStep;
  return { project, past, future: [], savedStep };
}

export function undo<Where>(history: History<Where>): History<Where> {
  const step = lastStep(history);
  if (!step) return history;
  const project = applyChange(history.project, invertChange(step.change));
  return { ...history, project, past: history.past.slice(0, -1), future: [...history.future, step] };
}

export function redo<Where>(history: History<Where>): History<Where> {
  const step = history.future.at(-1);
  if (!step) return history;
  const project = applyChange(history.project, step.change);
  return { ...history, project, past: [...history.past, step], future: history.future.slice(0, -1) };
}

/** The first cell or row that a change touches once it is made, or undone, preferring one table. */
export function findFirstAddress(change: Change, preferredTable?: string, isUndone = false): string | undefined {
  const [table, splices] =
    change.find(([name]) => name === preferredTable) ?? change.find(([name]) => !isRecord(name)) ?? [];
  if (table === undefined) return undefined;
  const sides = [splices?.[0]?.removed[0], splices?.[0]?.inserted[0]];
  const [was, is] = isUndone ? sides.reverse() : sides;
  if (!is) return table;
  if (was?.key !== is.key) return addressOf(table, is.key);
  const column = [...Object.keys(is), ...Object.keys(was)].find(
    (name) => !isSameJson(storedCell(was, name), storedCell(is, name)),
  );
  return addressOf(table, is.key, column);
}
