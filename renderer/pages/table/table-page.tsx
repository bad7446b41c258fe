import './table.css';
import { PageFrame } from '#renderer/base/controls/layout.tsx';
import { Widgets } from '#renderer/base/controls/widgets.tsx';
import { useLocation } from '#renderer/base/state/location.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { Toolbar } from './toolbar.tsx';

export function TablePage() {
  const name = useLocation((location) => location.table ?? '');
  const table = useProjectStore(({ resolver }) => resolver.schema.tables.get(name));
  if (!table) return null;
  return (
    <PageFrame title={table.label} description={table.description} isFlush>
      <div className="table-page fill column">
        <Toolbar />
        <Widgets spot="aboveTable" />
        <Grid table={name} isPage />
      </div>
    </PageFrame>
  );
}
