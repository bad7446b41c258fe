import { Popover } from 'radix-ui';
import { Fragment, useEffect, useId, useLayoutEffect, useMemo } from 'react';
import { displayCell } from '#core/tools/grid/display.ts';
import { cellAt, columnAt, locateCell, rowAt } from '#core/tools/grid/sheet.ts';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { refreshAssets, useAssets } from '../assets/store.ts';
import { handleCopy, handlePaste } from './clipboard.ts';
import { commitEdit, startEdit, takeName } from './editing.ts';
import { suggestInFormula } from './formula-suggestions.ts';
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
  onPick(value: string): void;
}) {
  const { options, highlighted, more, isFormula, call, about } = suggestions;
  return (
    <Popover.Content
      className={isFormula ? 'popover grid-suggestions names' : 'popover grid-suggestions'}
      role="presentation"
      align="start"
      sideOffset={2}
      collisionPadding={8}
      onOpenAutoFocus={(event) => event.preventDefault()}
      onCloseAutoFocus={(event) => event.preventDefault()}
      onMouseDown={(event) => event.preventDefault()}
    >
      {call && (
        <p className="grid-call">
          <code>
            {call.name}(
            {call.parameters.map((name, at) => (
              <Fragment key={name}>
                {at > 0 && ', '}
                {at === call.active ? <b>{name}</b> : name}
              </Fragment>
            ))}
            )
          </code>
          <span className="muted">{t(call.description)}</span>
        </p>
      )}
      <div id={id} role="listbox" aria-label={t(messages.suggestions)} hidden={options.length === 0}>
        {options.map(({ value, label, hint, picture }, at) => (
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
            onClick={() => onPick(value)}
          >
            {picture}
            <span className="clip">{label}</span>
            {hint && <span className="hint clip">{hint}</span>}
          </div>
        ))}
      </div>
      {about && <p className="grid-about">{t(about)}</p>}
      {options.length === 0 && !isFormula && <p className="picker-note">{t(messages.noSuggestion)}</p>}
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
  const assets = useAssets((state) => state.assets);
  useEffect(() => {
    if (isEditing && column?.isFile) void refreshAssets();
  }, [isEditing, column?.isFile]);
  const options = useMemo(
    () => (isEditing && column ? listOptions(sheet.resolver, column) : undefined),
    [isEditing, sheet, column, assets],
  );
  const isFormula = /^[=＝]/.test(editor?.text ?? '');
  const row = rowAt(sheet, active.row);
  const at =
    row && column ? locateCell(sheet, row, column) : { table: sheet.table, key: undefined, column: column?.name };
  const suggestions =
    editor &&
    (isFormula && editor.text !== editor.original
      ? suggestInFormula(sheet.resolver, at, editor)
      : options && suggest(options, column?.type === 'list', editor));
  const original = editor?.original;
  const isPicker = !!column && column.type !== 'list' && !!(column.target || column.choices || column.isFile);
  useLayoutEffect(() => {
    // In a picker, typing starts a new search. Elsewhere it goes on from the end.
    const start = isPicker ? 0 : original?.length;
    if (original !== undefined) grid.input?.setSelectionRange(start ?? 0, original.length);
  }, [grid, original, isPicker]);

  const type = (text: string, typedTo?: number) =>
    editor ? grid.set({ editor: { ...editor, text, typedTo, picked: undefined } }) : startEdit(grid, text);
  const pick = (taken: { text: string; caret: number }) => {
    if (suggestions?.isFormula) takeName(grid, taken);
    else if (column?.type === 'list') type(`${taken.text}, `);
    else commitEdit(grid, { text: taken.text });
  };
  const name = messages.cellName({
    column: column?.label ?? '',
    row: rowAt(sheet, active.row)?.key ?? messages.newRow,
    value: column ? displayCell(columnAt(sheet, active) ?? column, cellAt(sheet, active), getLanguage()) : '',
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
            className={`grid-editor ${isFormula ? 'code' : ''}`}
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
            onChange={({ target }) => type(target.value, target.selectionStart)}
            onSelect={({ currentTarget }) => {
              const now = grid.state.editor;
              if (now?.typedTo !== undefined && now.typedTo !== currentTarget.selectionStart)
                grid.set({ editor: { ...now, typedTo: undefined } });
            }}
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
            <SuggestionList id={listId} suggestions={suggestions} onPick={(value) => pick(suggestions.take(value))} />
          )}
        </Popover.Portal>
      </Popover.Root>
    </div>
  );
}
