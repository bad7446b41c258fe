import type { ClipboardEvent } from 'react';
import { Failure } from '#core/base/text/failure.ts';
import { renameRows } from '#core/engine/references/rename.ts';
import { isFiltered } from '#core/tools/grid/arrange.ts';
import { type Block, copyBlock, type Pasted, pasteBlock, readBlock } from '#core/tools/grid/clipboard.ts';
import { formatBlock } from '#core/tools/grid/clipboard-text.ts';
import { type Cut, markCut, pasteCut } from '#core/tools/grid/cut.ts';
import { type Area, selectArea, selectedColumns } from '#core/tools/grid/selection.ts';
import type { Sheet } from '#core/tools/grid/sheet.ts';
import { undoEdit } from '#renderer/base/state/editing.ts';
import { stayOnEdit } from '#renderer/base/state/location.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { reportKeptKeys } from './editing.ts';
import type { GridModel } from './grid-model.ts';
import { messages } from './messages.ts';

/** Marks what the keys copied, to tell it from the same text copied in another program. Menus cannot set it. */
const OWN_TYPE = 'application/x-idlewright-cells';

/** The clipboard holds values, for other programs. The formulas behind them wait here. */
let copied: { readonly text: string; readonly block: Block; readonly isMarked: boolean } | undefined;

/** A cut waits for its paste, for as long as its grid shows the same outline. */
let waiting: { readonly cut: Cut; readonly grid: GridModel; readonly outline: Area } | undefined;

type CopyKind = 'copy' | 'cut' | 'withHeadings';

function takeSelection(grid: GridModel, kind: CopyKind, isMarked: boolean): string {
  const { sheet, selection } = grid.state;
  const block = copyBlock(sheet, selection);
  const lines = block.map((line) => line.map(({ text }) => text));
  if (kind === 'withHeadings') lines.unshift(selectedColumns(selection).map((at) => sheet.columns[at]?.name ?? ''));
  copied = { text: formatBlock(lines), block, isMarked };
  const outline = { ...selection.area };
  waiting = kind === 'cut' ? { cut: markCut(sheet, selection), grid, outline } : undefined;
  grid.set({ outline: waiting || selection.others.length === 0 ? outline : undefined });
  return copied.text;
}

export function handleCopy(grid: GridModel, event: ClipboardEvent, kind: CopyKind): void {
  event.preventDefault();
  event.clipboardData.setData('text/plain', takeSelection(grid, kind, true));
  event.clipboardData.setData(OWN_TYPE, 'cells');
}

function refuse(): never {
  throw new Failure(messages.clipboardRefused);
}

export async function copySelection(grid: GridModel, kind: CopyKind): Promise<void> {
  await navigator.clipboard.writeText(takeSelection(grid, kind, false)).catch(refuse);
}

function recallBlock(text: string): Block | undefined {
  return copied?.text.replaceAll('\r', '') === text.replaceAll('\r', '') ? copied.block : undefined;
}

/** Ends the cut that a block came from, if it is still waiting. */
function takeCut(block: Block, into: GridModel): Cut | undefined {
  if (!waiting || block !== copied?.block) return undefined;
  const { cut, grid, outline } = waiting;
  waiting = undefined;
  if (grid.state.outline !== outline || grid.state.sheet.resolver !== into.state.sheet.resolver) return undefined;
  grid.set({ outline: undefined });
  return cut;
}

function reportAddedRows(grid: GridModel, count: number): void {
  if (isFiltered(grid.state.arrangement))
    notify(messages.addedPastFilter({ count }), { action: { label: messages.undoPaste, run: undoEdit } });
  else notify(messages.addedRows({ count }));
}

async function paste(grid: GridModel, block: Block): Promise<void> {
  const { selection, hasBlankRow } = grid.state;
  const cut = takeCut(block, grid);
  const pasteInto = (sheet: Sheet) => pasteBlock(sheet, selection.area, block, renameRows, hasBlankRow);
  let pasted: Pasted | undefined;
  const isDone = await grid.edit(messages.paste, (sheet) => {
    pasted = cut ? pasteCut(sheet, cut, pasteInto) : pasteInto(sheet);
    return pasted.project;
  });
  if (!pasted) return;
  const { area } = pasted;
  stayOnEdit(() => grid.select(selectArea(area)));
  reportKeptKeys(pasted.keptKeys);
  if (isDone && pasted.addedRows > 0) reportAddedRows(grid, pasted.addedRows);
  if (pasted.lostColumns > 0) notify(messages.lostColumns({ count: pasted.lostColumns }));
  if (pasted.lostRows > 0) notify(messages.lostRows({ count: pasted.lostRows }));
}

export function handlePaste(grid: GridModel, event: ClipboardEvent): void {
  event.preventDefault();
  const { types } = event.clipboardData;
  // An image or a file has no text, and must not blank the selection.
  if (!types.includes('text/plain')) return;
  const text = event.clipboardData.getData('text/plain');
  const mayBeOurs = types.includes(OWN_TYPE) || !copied?.isMarked;
  paste(grid, (mayBeOurs && recallBlock(text)) || readBlock(text));
}

export async function pasteClipboard(grid: GridModel, { isValuesOnly = false } = {}): Promise<void> {
  const text = await navigator.clipboard.readText().catch(refuse);
  if (text === '') return;
  const block = recallBlock(text) ?? readBlock(text);
  await paste(
    grid,
    isValuesOnly ? block.map((line) => line.map((cell) => ({ text: cell.text, isFinal: true }))) : block,
  );
}
