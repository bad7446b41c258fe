import './table.css';
import { Widgets } from '../app/widgets.tsx';
import { PageFrame } from '../controls/layout.tsx';
import { Grid } from '../grid/grid.tsx';
import { useLocation } from '../state/location.ts';
import { useProjectStore } from '../state/project.ts';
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
