import { useEffect, useMemo } from 'react';
import { readPlan } from '#core/layout/plan.ts';
import { type LayoutSummary, listSlotsUsing, summariseLayout } from '#core/layout/summary.ts';
import { layoutChildTables } from '#core/layout/system-tables.ts';
import { layoutSeats, layouts, layoutZones } from '#core/layout/tables.ts';
import { slots } from '#core/progression/tables.ts';
import { parseAddress } from '#core/project/address.ts';
import type { Row } from '#core/project/project.ts';
import { catchFailure, Failure } from '#core/text/failure.ts';
import type { Text } from '#core/text/text.ts';
import { Segmented } from '../controls/buttons.tsx';
import { Grid } from '../grid/grid.tsx';
import type { ExtraColumn } from '../grid/options.ts';
import { getLocation, useLocation } from '../state/location.ts';
import { getResolver, useProjectStore } from '../state/project.ts';
import { ComplexityChart } from './complexity-chart.tsx';
import { messages } from './messages.ts';
import { PlanThumbnail } from './plan-drawing.tsx';
import { isLayoutPart, useEditor } from './store.ts';

function Thumbnail({ layout }: { layout: string }) {
  const plan = useProjectStore(({ resolver }) => {
    const read = catchFailure(() => readPlan(resolver, layout));
    return read instanceof Failure ? undefined : read;
  });
  return plan && <PlanThumbnail plan={plan} />;
}

function defineFigure(name: keyof LayoutSummary, label: Text, description: Text): ExtraColumn {
  const read = ({ key }: Row) => {
    const figure = summariseLayout(getResolver(), key)[name];
    return figure && Number(figure.toFixed(1));
  };
  return { name: `summary.${name}`, label, description, read };
}

const THUMBNAIL: ExtraColumn = {
  name: 'summary.thumbnail',
  label: messages.thumbnail,
  description: messages.thumbnailHelp,
  type: 'text',
  width: 72,
  render: ({ key }) => <Thumbnail layout={key} />,
};

const FIGURES: readonly ExtraColumn[] = [
  defineFigure('zones', layoutZones.label, messages.zonesHelp),
  defineFigure('pads', messages.stations, messages.stationsHelp),
  defineFigure('spots', messages.spots, messages.spotsHelp),
  defineFigure('seats', layoutSeats.label, messages.seatsHelp),
  defineFigure('meanWalk', messages.meanWalk, messages.meanWalkHelp),
  {
    name: 'summary.slots',
    label: messages.usedBy,
    description: messages.usedByHelp,
    type: 'text',
    read: ({ key }) =>
      listSlotsUsing(getResolver(), key)
        .map((slot) => getResolver().value(slots, slot, 'id') ?? slot)
        .join(', '),
  },
];
const EXTRA_COLUMNS = [THUMBNAIL, ...FIGURES];

function AllLayouts() {
  const table = useProjectStore(({ resolver }) => resolver.schema.tables.get(layouts.name));
  const columns = useMemo(() => {
    const own = [...(table?.columns.keys() ?? [])].filter((name) => name !== 'name');
    return ['name', THUMBNAIL.name, ...own, ...FIGURES.map(({ name }) => name), 'key'];
  }, [table]);
  return <Grid table={layouts.name} columns={columns} extraColumns={EXTRA_COLUMNS} rowHeight={42} />;
}

const SHORT_LABELS: Readonly<Record<string, Text>> = {
  layoutAreas: messages.floorTab,
  layoutPads: messages.padsTab,
  layoutSpots: messages.spots,
  layoutTables: messages.tablesTab,
};

const TABS = [
  { value: layouts.name, label: messages.allLayouts },
  { value: 'complexity', label: messages.complexity },
  ...layoutChildTables.map(({ name, label }) => ({ value: name, label: SHORT_LABELS[name] ?? label })),
];

/** Every layout, or one table of the open one. */
export function LayoutTables({ layout }: { layout: string }) {
  const tab = useEditor((editor) => editor.tab);
  // A cell that was asked for, or a zone, can be mended only in its table.
  const reveals = useLocation((location) => location.reveals);
  useEffect(() => {
    const address = parseAddress((reveals > 0 && getLocation().selection) || '');
    const isHere = isLayoutPart(address) || address.table === layouts.name;
    if (isHere && (address.column || address.table === layoutZones.name)) useEditor.setState({ tab: address.table });
  }, [reveals]);
  return (
    <div className="fill column">
      <Segmented
        look="tabs"
        label={messages.tables}
        options={TABS}
        value={tab}
        onChange={(to) => useEditor.setState({ tab: to })}
      />
      {tab === 'complexity' ? (
        <ComplexityChart />
      ) : tab === layouts.name ? (
        <AllLayouts />
      ) : (
        <Grid table={tab} parent={layout} />
      )}
    </div>
  );
}
