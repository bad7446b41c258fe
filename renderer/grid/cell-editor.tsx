import { Popover } from 'radix-ui';
import { useId, useLayoutEffect, useMemo } from 'react';
import { displayCell } from '#core/grid/display.ts';
import { cellAt, rowAt } from '#core/grid/sheet.ts';
import { getLanguage, t } from '../state/appearance.ts';
import { handleCopy, handlePaste } from './clipboard.ts';
import { commitEdit, startEdit } from './editing.ts';
import { type Geometry, HEADER_HEIGHT } from './geometry.ts';
import { type GridModel, useGridState } from './grid-model.ts';
import { handleKey } from './keys.ts';
import { messages } from './messages.ts';
import { listOptions, type Suggestions, suggest } from './suggestions.ts';

function SuggestionList({
  id,
  suggestions,
  onPick,
}: {
  id: string;
  suggestions: Suggestions;
  onPick(text: string): void;
}) {
  const { options, highlighted, more, complete } = suggestions;
  return (
    <Popover.Content
      className="popover grid-suggestions"
      role="presentation"
      align="start"
      sideOffset={2}
      collisionPadding={8}
      onOpenAutoFocus={(event) => event.preventDefault()}
      onCloseAutoFocus={(event) => event.preventDefault()}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div id={id} role="listbox" aria-label={t(messages.suggestions)}>
        {options.map(({ value, label, hint }, at) => (
          // biome-ignore lint/a11y: the editor keeps the focus, and its keys move through the list
          <div
            key={value}
            id={`${id}-${at}`}
            role="option"
            className="menu-item"
            aria-selected={at === highlighted}
            data-selected={at === highlighted}
            ref={
              at === highlighted
                ? (element) => void requestAnimationFrame(() => element?.scrollIntoView({ block: 'nearest' }))
                : undefined
            }
            onClick={() => onPick(complete(value))}
          >
            <span className="clip">{label}</span>
            {hint && <span className="hint clip">{hint}</span>}
          </div>
        ))}
      </div>
      {options.length === 0 && <p className="picker-note">{t(messages.noSuggestion)}</p>}
      {more > 0 && <p className="picker-note">{t(messages.moreValues({ count: more }))}</p>}
    </Popover.Content>
  );
}

/**
 * The grid's one field. It waits unseen over the active cell and is the same element once an edit begins, so an input
 * method composes in it from the first keystroke, with its candidates in the right place.
 */
export function CellEditor({ grid, geometry }: { grid: GridModel; geometry: Geometry }) {
  const [sheet, active, editor] = useGridState(
    grid,
    (state) => [state.sheet, state.selection.active, state.editor] as const,
  );
  const listId = useId();
  const placed = geometry.columns[active.column];
  const column = placed?.column;
  const isEditing = editor !== undefined;
  const options = useMemo(
    () => (isEditing && column ? listOptions(sheet.resolver, column) : undefined),
    [isEditing, sheet, column],
  );
  const suggestions = options && editor && suggest(options, column?.type === 'list', editor);
  const original = editor?.original;
  useLayoutEffect(() => {
    // In a picker, typing starts a new search. Elsewhere it goes on from the end.
    const start = column?.type === 'reference' || column?.type === 'enum' ? 0 : original?.length;
    if (original !== undefined) grid.input?.setSelectionRange(start ?? 0, original.length);
  }, [grid, original, column?.type]);

  const type = (text: string) =>
    editor ? grid.set({ editor: { ...editor, text, picked: undefined } }) : startEdit(grid, text);
  const name = messages.cellName({
    column: column?.label ?? '',
    row: rowAt(sheet, active.row)?.key ?? messages.newRow,
    value: column ? displayCell(column, cellAt(sheet, active), getLanguage()) : '',
  });
  const { left = 0, width = 0, isFrozen } = placed ?? {};
  return (
    <div
      className={isFrozen ? 'grid-editor-row frozen' : 'grid-editor-row'}
      style={{ top: HEADER_HEIGHT + active.row * geometry.rowHeight }}
    >
      <Popover.Root open={!!suggestions}>
        <Popover.Anchor asChild>
          <textarea
            ref={(element) => {
              if (element) grid.input = element;
            }}
            className={`grid-editor ${/^[=＝]/.test(editor?.text ?? '') ? 'code' : ''}`}
            style={{ marginLeft: left, left: isFrozen ? left : undefined, minWidth: width }}
            rows={1}
            spellCheck={false}
            autoComplete="off"
            aria-label={t(name)}
            aria-controls={suggestions ? listId : undefined}
            aria-activedescendant={
              suggestions && suggestions.highlighted >= 0 ? `${listId}-${suggestions.highlighted}` : undefined
            }
            data-idle={isEditing ? undefined : ''}
            value={editor?.text ?? ''}
            onChange={({ target }) => type(target.value)}
            onKeyDown={(event) => {
              const rowsInView = Math.floor(((grid.scroller?.clientHeight ?? 0) - HEADER_HEIGHT) / geometry.rowHeight);
              handleKey(grid, event, Math.max(1, rowsInView), suggestions);
            }}
            onBlur={({ target }) => {
              // When the whole window loses the focus, the edit waits for the designer to come back.
              if (document.activeElement !== target && !commitEdit(grid)) grid.set({ editor: undefined });
            }}
            onCopy={(event) => isEditing || handleCopy(grid, event, 'copy')}
            onCut={(event) => isEditing || handleCopy(grid, event, 'cut')}
            onPaste={(event) => isEditing || handlePaste(grid, event)}
            onContextMenu={(event) => isEditing && event.stopPropagation()}
          />
        </Popover.Anchor>
        <Popover.Portal>
          {suggestions && (
            <SuggestionList
              id={listId}
              suggestions={suggestions}
              onPick={(text) => (column?.type === 'list' ? type(`${text}, `) : commitEdit(grid, { text }))}
            />
          )}
        </Popover.Portal>
      </Popover.Root>
    </div>
  );
}
