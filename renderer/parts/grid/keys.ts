import type { KeyboardEvent } from 'react';
import type { Point } from '#core/tools/grid/sheet.ts';
import { listCommands, runCommand } from '#renderer/base/state/command.ts';
import { matchesShortcut } from '#renderer/base/state/shortcuts.ts';
import { commitEdit, insertText, startEdit, takeName, toggleTicks } from './editing.ts';
import type { Editor, GridModel } from './grid-model.ts';
import { addStep, advance, jumpToEdge, lastRowOf, moveTo } from './movement.ts';
import type { Suggestions } from './suggestions.ts';

type KeyEvent = KeyboardEvent<HTMLTextAreaElement>;

const ARROWS = new Map<string, Point>([
  ['ArrowUp', { row: -1, column: 0 }],
  ['ArrowDown', { row: 1, column: 0 }],
  ['ArrowLeft', { row: 0, column: -1 }],
  ['ArrowRight', { row: 0, column: 1 }],
]);

/** The grid's commands have ids that start so. Their keys work only while the grid has the focus. */
export const COMMAND_PREFIX = 'grid-';

function stepOf({ key, shiftKey }: KeyEvent): Point {
  const size = shiftKey ? -1 : 1;
  return key === 'Tab' ? { row: 0, column: size } : { row: size, column: 0 };
}

function listMatches(event: KeyEvent) {
  return listCommands().filter(({ shortcuts }) => shortcuts?.some((keys) => matchesShortcut(event.nativeEvent, keys)));
}

function handleIdleKey(grid: GridModel, event: KeyEvent, rowsInView: number): boolean {
  const { key, shiftKey, altKey } = event;
  const hasMod = event.ctrlKey || event.metaKey;
  const command = listMatches(event).find(({ id }) => id.startsWith(COMMAND_PREFIX));
  if (command) {
    // The browser answers the clipboard's keys with events, which carry the data.
    if (/^grid-(cut|copy|paste)$/.test(command.id)) return false;
    runCommand(command.id);
    return true;
  }
  if (altKey) return false;
  const arrow = ARROWS.get(key);
  const { active } = grid.state.selection;
  const { rows, columns } = grid.size;
  if (arrow) moveTo(grid, (from) => (hasMod ? jumpToEdge(grid, from, arrow) : addStep(from, arrow)), shiftKey);
  else if (key === 'Home') moveTo(grid, ({ row }) => ({ row: hasMod ? 0 : row, column: 0 }), shiftKey);
  else if (key === 'End')
    moveTo(grid, ({ row }) => ({ row: hasMod ? lastRowOf(grid) : row, column: columns }), shiftKey);
  else if (hasMod) return false;
  else if (key === 'PageDown' || key === 'PageUp')
    moveTo(grid, (from) => addStep(from, { row: key === 'PageUp' ? -1 : 1, column: 0 }, rowsInView), shiftKey);
  else if (key === 'Enter' || key === 'Tab') {
    const place = active.row * columns + active.column;
    // Tab leaves from either end, so that the grid is no trap.
    if (key === 'Tab' && place === (shiftKey ? 0 : rows * columns - 1)) return false;
    advance(grid, stepOf(event));
  } else if (key === 'Backspace') startEdit(grid, '');
  else if (key === ' ' && grid.activeColumn?.type === 'boolean') toggleTicks(grid);
  else if (key === 'Escape' && (grid.state.outline || grid.state.finder))
    grid.set({ outline: undefined, finder: undefined });
  else return false;
  return true;
}

function handleEditingKey(grid: GridModel, event: KeyEvent, editor: Editor, suggestions?: Suggestions): boolean {
  const { key } = event;
  const arrow = ARROWS.get(key);
  const text = suggestions?.completed ?? editor.text;
  const name = suggestions?.isFormula ? suggestions.options[suggestions.highlighted] : undefined;
  const taken = name && suggestions?.take(name.value);
  // As in Excel, Tab takes a formula's suggestion. Enter does so only once the arrows have picked it.
  const isTaking = key === 'Tab' ? !event.shiftKey : key === 'Enter' && editor.picked !== undefined;
  if (taken && isTaking && taken.text !== editor.text) takeName(grid, taken);
  else if (key === 'Escape') grid.set({ editor: name && { ...editor, typedTo: undefined } });
  else if (key === 'F2') grid.set({ editor: { ...editor, isQuick: !editor.isQuick } });
  else if (key === 'Enter' && event.altKey) insertText(grid, '\n');
  else if (key === 'Enter' && (event.ctrlKey || event.metaKey)) commitEdit(grid, { text, fillsSelection: true });
  else if (key === 'Enter' || key === 'Tab') commitEdit(grid, { text, after: () => advance(grid, stepOf(event)) });
  else if (arrow?.row && suggestions?.options.length) {
    const { options, highlighted } = suggestions;
    const next = options[Math.max(0, Math.min(highlighted + arrow.row, options.length - 1))];
    grid.set({ editor: { ...editor, picked: next?.value } });
  } else if (arrow && editor.isQuick && !event.shiftKey && !/^[=＝]/.test(editor.text))
    commitEdit(grid, { text, after: () => moveTo(grid, (from) => addStep(from, arrow), false) });
  else {
    // Saving, or any other command that works while typing, must see what has been typed.
    if (listMatches(event).some((command) => command.worksInFields)) commitEdit(grid, { text });
    return false;
  }
  return true;
}

export function handleKey(grid: GridModel, event: KeyEvent, rowsInView: number, suggestions?: Suggestions): void {
  // While an input method is composing, Enter, Escape and the arrows are its own. 229 marks its first and last keys.
  if (event.nativeEvent.isComposing || event.keyCode === 229) return;
  const { editor } = grid.state;
  if (editor ? handleEditingKey(grid, event, editor, suggestions) : handleIdleKey(grid, event, rowsInView))
    event.preventDefault();
}
