import { findCommand, runCommand } from './command.ts';
import { matchesShortcut } from './shortcuts.ts';

/** The command whose keys these are, for a field that shares the project's history instead of keeping its own. */
export function findHistoryStep(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  return (['undo', 'redo'] as const).find((id) =>
    findCommand(id)?.shortcuts?.some((keys) => matchesShortcut(event, keys)),
  );
}

/** For a field with nothing half-typed in it: Undo and Redo go to the project, which it may just have changed. */
export function passHistoryKeys(event: KeyboardEvent): void {
  const step = document.querySelector('.dialog') ? undefined : findHistoryStep(event);
  if (!step) return;
  event.preventDefault();
  runCommand(step);
}
