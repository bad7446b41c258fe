import './cosmetics.css';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { TableSpec } from '#core/engine/schema/descriptor.ts';
import { type PoolItem, readPool } from '#core/game/cosmetics/pool.ts';
import { cosmetics, drawMilestones, drawSettings, rarities } from '#core/game/cosmetics/tables.ts';
import { PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { getResolver } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import type { ExtraColumn, GridOptions } from '#renderer/parts/grid/options.ts';
import { messages } from './messages.ts';
import { Outlook } from './outlook.tsx';

/** Empty while nothing can be drawn, which the outlook explains. */
function listItems(): readonly PoolItem[] {
  const pool = catchFailure(() => readPool(getResolver()));
  return pool instanceof Failure ? [] : pool.items;
}

const oddsOf = (key: string) => listItems().find((item) => item.key === key)?.odds;
const listOfRarity = (key: string) => listItems().filter(({ rarity }) => rarity === key);

const ITEM_COLUMNS: readonly ExtraColumn[] = [
  {
    name: 'odds',
    label: messages.odds,
    description: messages.oddsDescription,
    unit: 'percent',
    read: ({ key }) => oddsOf(key),
  },
  {
    name: 'oneIn',
    label: messages.oneIn,
    description: messages.oneInDescription,
    read({ key }) {
      const draws = Math.round(10 / (oddsOf(key) ?? 0)) / 10;
      return Number.isFinite(draws) ? draws : undefined;
    },
  },
];

const RARITY_COLUMNS: readonly ExtraColumn[] = [
  {
    name: 'count',
    label: messages.count,
    description: messages.countDescription,
    read: ({ key }) => listOfRarity(key).length,
  },
  {
    name: 'odds',
    label: messages.odds,
    description: messages.rarityOddsDescription,
    unit: 'percent',
    read: ({ key }) => listOfRarity(key).reduce((sum, { odds }) => sum + odds, 0),
  },
];

const PEARLS = ['duplicatePearls', 'pearlPrice'];
const ITEM_ORDER = ['name', 'rarity', 'weight', 'odds', 'oneIn', ...PEARLS, 'key'];
const RARITY_ORDER = ['name', 'count', 'weight', 'odds', ...PEARLS, 'key'];
const SETTINGS = Object.keys(drawSettings.columns);

function TableSection({ spec, ...options }: { spec: TableSpec } & Omit<GridOptions, 'table'>) {
  return (
    <Section title={spec.label} description={spec.description}>
      <Grid table={spec.name} maxRows={10} {...options} />
    </Section>
  );
}

export function CosmeticsPage() {
  return (
    <PageFrame title={messages.title} description={messages.description}>
      <Outlook />
      <TableSection spec={rarities} columns={RARITY_ORDER} extraColumns={RARITY_COLUMNS} />
      <TableSection spec={cosmetics} columns={ITEM_ORDER} extraColumns={ITEM_COLUMNS} />
      <TableSection spec={drawMilestones} />
      <Section title={messages.dailyDraws}>
        <Grid table={drawSettings.name} label={messages.dailyDraws} columns={SETTINGS} maxRows={1} />
      </Section>
    </PageFrame>
  );
}
