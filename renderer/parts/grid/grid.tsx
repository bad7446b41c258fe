import './grid.css';
import './cells.css';
import './panels.css';
import { useLayoutEffect, useRef, useState } from 'react';
import { createFitter } from './columns.ts';
import { connectGrid } from './connect.ts';
import { FindBar } from './find-bar.tsx';
import { GridFooter } from './grid-footer.tsx';
import { GridModel } from './grid-model.ts';
import { GridView } from './grid-view.tsx';
import type { GridOptions } from './options.ts';

/** Any table, or some of its rows, to be edited as in a spreadsheet. */
export function Grid(options: GridOptions) {
  return <MountedGrid key={JSON.stringify([options.table, options.parent])} options={options} />;
}

function MountedGrid({ options }: { options: GridOptions }) {
  const [grid] = useState(() => new GridModel(options, createFitter()));
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (options !== grid.state.options) grid.refresh(options);
  }, [grid, options]);
  useLayoutEffect(() => connectGrid(grid, element.current as HTMLDivElement), [grid]);
  return (
    <div
      ref={element}
      className={options.maxRows === undefined ? 'grid fills' : 'grid fits'}
      data-table={options.table}
    >
      <FindBar grid={grid} />
      <GridView grid={grid} />
      <GridFooter grid={grid} />
    </div>
  );
}
