import { useEffect, useMemo } from 'react';
import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import type { Row } from '#core/engine/project/project.ts';
import { listSlotsUsing } from '#core/game/layout/summary.ts';
import { layoutChildTables } from '#core/game/layout/system-tables.ts';
import { layoutSeats, layouts, layoutZones } from '#core/game/layout/tables.ts';
import { slots } from '#core/game/progression/tables.ts';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { getLocation, useLocation } from '#renderer/base/state/location.ts';
import { getResolver, useProjectStore } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import type { ExtraColumn } from '#renderer/parts/grid/options.ts';
import { PlanThumbnail } from '#renderer/parts/plan/plan-drawing.tsx';
import { ComplexityChart } from './complexity-chart.tsx';
import { messages } from './messages.ts';
import { isLayoutPart, useEditor, useStoredPlan } from './store.ts';
import { summariesJob } from './summaries.job.ts';

function Thumbnail({ layout }: { layout: string }) {
  const plan = useStoredPlan(layout);
  return plan instanceof Failure ? null : <PlanThumbnail plan={plan} />;
}

const THUMBNAIL: ExtraColumn = {
  name: 'summary.thumbnail',
  label: messages.thumbnail,
  description: messages.thumbnailHelp,
  type: 'text',
  width: 72,
  render: ({ key }) => <Thumbnail key={key} layout={key} />,
};

const FIGURES = [
  ['zones', layoutZones.label, messages.zonesHelp],
  ['pads', messages.stations, messages.stationsHelp],
  ['spots', messages.spots, messages.spotsHelp],
  ['seats', layoutSeats.label, messages.seatsHelp],
  ['meanWalk', messages.meanWalk, messages.meanWalkHelp],
] as const;

const USED_BY: ExtraColumn = {
  name: 'summary.slots',
  label: messages.usedBy,
  description: messages.usedByHelp,
  type: 'text',
  read: ({ key }) =>
    listSlotsUsing(getResolver(), key)
      .map((slot) => getResolver().value(slots, slot, 'id') ?? slot)
      .join(', '),
};

function AllLayouts() {
  const table = useProjectStore(({ resolver }) => resolver.schema.tables.get(layouts.name));
  // A mean walk takes a search from every pad, which is too much for the thread that follows a drag.
  const summaries = useJob(summariesJob, null).value;
  return useMemo(() => {
    const figures = FIGURES.map(([name, label, description]): ExtraColumn => {
      const read = ({ key }: Row) => {
        const figure = summaries?.get(key)?.[name];
        return figure && Number(figure.toFixed(1));
      };
      return { name: `summary.${name}`, label, description, read };
    });
    const own = [...(table?.columns.keys() ?? [])].filter((name) => name !== 'name');
    const columns = ['name', THUMBNAIL.name, ...own, ...figures.map(({ name }) => name), USED_BY.name, 'key'];
    return (
      <Grid table={layouts.name} columns={columns} extraColumns={[THUMBNAIL, ...figures, USED_BY]} rowHeight={42} />
    );
  }, [table, summaries]);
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
