import { findCommand } from '../commands/command.ts';
import { matchesShortcut } from '../commands/shortcuts.ts';

/** The command whose keys these are, for a field that shares the project's history instead of keeping its own. */
export function findHistoryStep(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  return (['undo', 'redo'] as const).find((id) =>
    findCommand(id)?.shortcuts?.some((keys) => matchesShortcut(event, keys)),
  );
}
