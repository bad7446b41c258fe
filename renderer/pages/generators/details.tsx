import { useMemo } from 'react';
import { addressOf } from '#core/engine/project/address.ts';
import type { Row } from '#core/engine/project/project.ts';
import { listMilestoneColumns, listUpgradeColumns } from '#core/game/generators/bonus-columns.ts';
import { followMilestones, followUpgrades } from '#core/game/generators/edits.ts';
import { findManaged, isMilestone } from '#core/game/generators/rows.ts';
import { nameStation } from '#core/game/lab/names.ts';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { getProject, useResolver } from '#renderer/base/state/project.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { messages } from './messages.ts';
import { choose, type Tab, useView } from './store.ts';

interface Scope {
  template: string;
  /** '' for the whole game. */
  station: string;
}

const isOffered = (row: Row, template: string) => (row.template ?? template) === template;

/** Fitted to their headings, these would leave no room for what a designer will pick or type in them. */
const WIDTHS: Readonly<Record<string, number>> = {
  cost: 84,
  operation: 72,
  value: 146,
  appliesTo: 96,
  whose: 130,
  stat: 100,
  perStation: 100,
};

function useColumns(list: typeof listUpgradeColumns, template: string) {
  const resolver = useResolver();
  return useMemo(
    () => list(resolver, template).map((column) => ({ ...column, width: WIDTHS[column.name] })),
    [list, resolver, resolver.project, template],
  );
}

function UpgradeGrid({ template, station }: Scope) {
  const linkedColumns = useColumns(listUpgradeColumns, template).filter(
    ({ name }) => station || name !== 'requiresLevel',
  );
  return (
    <Grid
      table="upgrades"
      where={(row) => isOffered(row, template) && (row.station ?? '') === station && !findManaged(getProject(), row)}
      seed={station ? { station, template } : { template }}
      columns={['name', ...linkedColumns.map(({ name }) => name)]}
      linkedColumns={linkedColumns}
      follow={(before, after) => followUpgrades(before, after, getLanguage())}
    />
  );
}

/** A generator's own, among those that hold for each or for all. */
function MilestoneGrid({ template, station }: Scope) {
  const linkedColumns = useColumns(listMilestoneColumns, template);
  return (
    <Grid
      table="modifiers"
      label={messages.milestones}
      where={(row) => isMilestone(row) && isOffered(row, template) && (row.station ?? station) === station}
      seed={{ ...(station && { station }), template, value: 2, target: 'ownStation', condition: 'stationLevel' }}
      columns={[...linkedColumns.map(({ name }) => name), 'name']}
      linkedColumns={linkedColumns}
      follow={(before, after) => followMilestones(before, after, getLanguage())}
    />
  );
}

function GameFields({ template }: Pick<Scope, 'template'>) {
  const at = (column: string) => addressOf('templates', template, column);
  return (
    <div className="generator-fields scroll">
      <CellField address={at('startCoins')} />
      <CellField address={at('startsClosed')} label={messages.startsClosed} />
      <CellField address={at('maxLevel')} label={messages.maxLevel} />
      <CellField address="settings.tapCoins" />
      <CellField address="settings.tapShare" />
      <CellField address="settings.offlineCapSeconds" />
      <CellField address="settings.endlessSeconds" label={messages.playedFor} />
    </div>
  );
}

const TABS = (['upgrades', 'milestones', 'game'] as const).map((value) => ({ value, label: messages[value] }));

/** What goes with the selected generator, or with the whole game. */
export function Details({ template }: Pick<Scope, 'template'>) {
  const resolver = useResolver();
  const { stations, station, tab } = useView();
  const scopes = [
    { value: '', label: messages.wholeGame },
    ...stations.map((value) => ({ value, label: nameStation(resolver, value) })),
  ];
  const Shown = { upgrades: UpgradeGrid, milestones: MilestoneGrid, game: GameFields }[tab];
  return (
    <section className="generator-details column" aria-label={t(messages.views)}>
      <header className="row">
        <Segmented<Tab>
          look="tabs"
          label={messages.views}
          options={TABS}
          value={tab}
          onChange={(tab) => choose({ tab })}
        />
        {tab !== 'game' && (
          <Select label={messages.scope} options={scopes} value={station} onChange={(station) => choose({ station })} />
        )}
      </header>
      <Shown key={`${template}.${station}`} template={template} station={station} />
    </section>
  );
}
