import { Fragment, useEffect, useState } from 'react';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { findCommand, isEnabled } from '#renderer/base/state/command.ts';
import { useActiveGrid } from '#renderer/parts/grid/active-grid.ts';
import { type GridModel, useGridState } from '#renderer/parts/grid/grid-model.ts';
import { messages } from './messages.ts';

const GROUPS = [
  ['grid-insert-below', 'grid-duplicate-rows', 'grid-delete-rows'],
  ['grid-fill-down', 'grid-fill-series', 'grid-scale', 'grid-reset'],
  ['grid-sort-ascending', 'grid-sort-descending', 'grid-filter', 'grid-replace'],
  ['add-column', 'grid-choose-columns', 'grid-chart'],
];

const SETTLE_MS = 150;

function RowFilter({ grid }: { grid: GridModel }) {
  const search = useGridState(grid, (state) => state.arrangement.search);
  const [typed, setTyped] = useState<string>();
  const apply = () => {
    if (typed !== undefined) grid.arrange({ search: typed });
    setTyped(undefined);
  };
  useEffect(() => {
    const timer = setTimeout(apply, SETTLE_MS);
    return () => clearTimeout(timer);
  });
  return (
    <input
      type="search"
      className="input"
      aria-label={t(messages.filterRows)}
      placeholder={t(messages.filterRows)}
      value={typed ?? search}
      onChange={({ target }) => setTyped(target.value)}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
        event.preventDefault();
        apply();
        grid.focus();
      }}
    />
  );
}

function Tools({ grid }: { grid: GridModel }) {
  const [commands] = useState(() => GROUPS.flat().flatMap((id) => findCommand(id) ?? []));
  // The buttons are drawn again only when one of them would look different.
  useGridState(grid, () => commands.flatMap((command) => [isEnabled(command), command.isChecked?.()]));
  return (
    <>
      {GROUPS.map((ids, at) => (
        <Fragment key={ids[0]}>
          {at > 0 && <span className="divider" />}
          {ids.map((id) => (
            <CommandButton key={id} id={id} isIconOnly />
          ))}
        </Fragment>
      ))}
      <span className="grow" />
      <RowFilter grid={grid} />
    </>
  );
}

export function Toolbar() {
  const grid = useActiveGrid((active) => active.grid);
  return (
    <div className="table-toolbar" role="toolbar" aria-label={t(messages.tools)}>
      {grid && <Tools grid={grid} />}
    </div>
  );
}
