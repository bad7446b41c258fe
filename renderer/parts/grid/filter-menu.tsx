import { ArrowDownWideNarrow, ArrowUpNarrowWide } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useState } from 'react';
import { arrangeRows, type Filter, listValues, UNARRANGED } from '#core/tools/grid/arrange.ts';
import { displayValue, isNumeric } from '#core/tools/grid/display.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import type { GridModel } from './grid-model.ts';
import { messages } from './messages.ts';
import type { GridColumn } from './options.ts';

const MOST_LISTED = 200;

/** The newest sort leads, and earlier ones break its ties. */
export function sortBy(grid: GridModel, column: string, isDescending: boolean): void {
  const earlier = grid.state.arrangement.sorts.filter((sort) => sort.column !== column);
  grid.arrange({ sorts: [{ column, isDescending }, ...earlier].slice(0, 3) });
}

export function filterBy(grid: GridModel, column: string, filter: Filter): void {
  const filters = new Map(grid.state.arrangement.filters);
  if (filter.condition?.trim() || filter.excluded?.length) filters.set(column, filter);
  else filters.delete(column);
  grid.arrange({ filters });
}

function listPassingValues(grid: GridModel, column: GridColumn, condition: string) {
  const filters = new Map(grid.state.arrangement.filters).set(column.name, { condition });
  const order = arrangeRows(grid.wholeSheet, { ...UNARRANGED, filters }, getLanguage());
  return listValues({ ...grid.wholeSheet, order }, column, getLanguage());
}

/** Sorts by a column, or filters it by a condition and by ticking values. */
export function FilterMenu({ grid, column }: { grid: GridModel; column: GridColumn }) {
  const current = grid.state.arrangement.filters.get(column.name);
  const [condition, setCondition] = useState(current?.condition ?? '');
  const [excluded, setExcluded] = useState(new Set(current?.excluded));
  const [values, setValues] = useState(() => listPassingValues(grid, column, condition));
  const close = () => {
    grid.set({ filtering: undefined });
    grid.focus();
  };
  const closeAfter = (act: () => void) => () => {
    act();
    close();
  };
  const tick = (ids: string[], isShown: boolean) => {
    const next = new Set(excluded);
    for (const id of ids) next[isShown ? 'delete' : 'add'](id);
    setExcluded(next);
  };
  const apply = closeAfter(() => filterBy(grid, column.name, { condition, excluded: [...excluded] }));
  const describe = ({ value, unit }: (typeof values)[number]) =>
    typeof value === 'boolean'
      ? t(value ? messages.yes : messages.no)
      : displayValue({ ...column, unit }, value, getLanguage()) || t(messages.blank);

  return (
    <Popover.Root open modal onOpenChange={close}>
      <Popover.Anchor className="grid-anchor" />
      <Popover.Portal>
        <Popover.Content
          className="popover grid-filter-menu"
          align="start"
          sideOffset={2}
          collisionPadding={8}
          aria-label={t(messages.filterColumn({ column: column.label }))}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            grid.focus();
          }}
          onEscapeKeyDown={(event) => event.isComposing && event.preventDefault()}
          onContextMenu={(event) => event.stopPropagation()}
        >
          <Button variant="quiet" icon={ArrowUpNarrowWide} onClick={closeAfter(() => sortBy(grid, column.name, false))}>
            {t(messages.sortAscending)}
          </Button>
          <Button
            variant="quiet"
            icon={ArrowDownWideNarrow}
            onClick={closeAfter(() => sortBy(grid, column.name, true))}
          >
            {t(messages.sortDescending)}
          </Button>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              apply();
            }}
          >
            <input
              // biome-ignore lint/a11y/noAutofocus: the menu was opened in order to type here
              autoFocus
              className="input"
              aria-label={t(messages.condition)}
              placeholder={t(isNumeric(column) ? messages.numberConditions : messages.textConditions)}
              value={condition}
              onChange={({ target }) => {
                setCondition(target.value);
                setValues(listPassingValues(grid, column, target.value));
              }}
            />
            <div className="grid-values">
              <label className="checkbox">
                <input
                  type="checkbox"
                  checked={values.every(({ id }) => !excluded.has(id))}
                  onChange={({ target }) =>
                    tick(
                      values.map(({ id }) => id),
                      target.checked,
                    )
                  }
                />
                <strong>{t(messages.allValues)}</strong>
              </label>
              {values.slice(0, MOST_LISTED).map((entry) => (
                <label key={entry.id} className="checkbox">
                  <input
                    type="checkbox"
                    checked={!excluded.has(entry.id)}
                    onChange={({ target }) => tick([entry.id], target.checked)}
                  />
                  <span className="clip grow">{describe(entry)}</span>
                  <span className="muted" aria-hidden>
                    {entry.count}
                  </span>
                </label>
              ))}
              {values.length > MOST_LISTED && (
                <p className="muted">{t(messages.moreValues({ count: values.length - MOST_LISTED }))}</p>
              )}
            </div>
            <div className="row">
              <span className="grow" />
              <Button disabled={!current} onClick={closeAfter(() => filterBy(grid, column.name, {}))}>
                {t(messages.clearFilter)}
              </Button>
              <Button type="submit" variant="primary">
                {t(messages.apply)}
              </Button>
            </div>
          </form>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
