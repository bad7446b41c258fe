import { useEffect, useState, useSyncExternalStore } from 'react';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { type Project, type Row, rowsOf } from '#core/engine/project/project.ts';
import { applySource, printSource } from '#core/tools/source/table-source.ts';
import { edit, redoEdit, undoEdit } from '#renderer/base/state/editing.ts';
import { getProject, useProjectStore } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import { findUnapplied, keepUnapplied } from './unapplied.ts';

/** Long enough for a word to be typed whole. */
const PAUSE_MS = 300;

interface SourceState {
  readonly text: string;
  /** Whether the table is what the text says. If not, the text is still being typed, or has a `failure`. */
  readonly isApplied: boolean;
  readonly failure?: Failure;
}

let lastRun = 0;

/** Keeps a text and a table in step: typing edits the project, and any other change of the table rewrites the text. */
class TableSource {
  state: SourceState;
  private readonly table: string;
  private rows: readonly Row[];
  private run = ++lastRun;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private notify = () => {};

  constructor(table: string) {
    this.table = table;
    this.rows = rowsOf(getProject(), table);
    const kept = findUnapplied(table);
    this.state = kept ? { ...kept, isApplied: false } : { text: printSource(getProject(), table), isApplied: true };
  }

  readonly subscribe = (notify: () => void) => {
    this.notify = notify;
    return useProjectStore.subscribe(({ project }) => {
      if (rowsOf(project, this.table) !== this.rows) this.revert();
    });
  };

  type(text: string): void {
    this.show({ ...this.state, text, isApplied: false });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.apply(), PAUSE_MS);
  }

  /** Applies what is waiting. Whatever is typed next is a new undo step. */
  settle(): void {
    this.apply();
    this.run = ++lastRun;
  }

  revert(): void {
    clearTimeout(this.timer);
    this.rows = rowsOf(getProject(), this.table);
    this.show({ text: printSource(getProject(), this.table), isApplied: true });
  }

  step(direction: 'undo' | 'redo'): void {
    this.settle();
    if (!this.state.failure) (direction === 'undo' ? undoEdit : redoEdit)();
    else if (direction === 'undo') this.revert();
  }

  private apply(): void {
    const { text, isApplied } = this.state;
    if (isApplied) return;
    const change = (project: Project) => applySource(project, this.table, text);
    const before = getProject();
    const edited = catchFailure(() => change(before));
    this.show(edited instanceof Failure ? { text, isApplied: false, failure: edited } : { text, isApplied: true });
    if (edited instanceof Failure || edited === before) return;
    this.rows = rowsOf(edited, this.table);
    const label = messages.editSource({ table: this.table });
    const done = edit(label, (project) => (project === before ? edited : change(project)), {
      from: 'version',
      isInBase: false,
      joins: `source ${this.run}`,
    });
    // A guard may ask the designer first, and be told no.
    done.then((isMade) => isMade || this.revert());
  }

  private show(state: SourceState): void {
    this.state = state;
    const { text, failure } = state;
    keepUnapplied(this.table, failure && { text, failure, rows: this.rows });
    this.notify();
  }
}

/** The component must be keyed by `table`. */
export function useTableSource(table: string) {
  const [source] = useState(() => new TableSource(table));
  useEffect(() => () => source.settle(), [source]);
  return { source, ...useSyncExternalStore(source.subscribe, () => source.state) };
}
