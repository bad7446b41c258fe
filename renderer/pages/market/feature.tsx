import { Clapperboard, MapIcon, Scale } from 'lucide-react';
import type { Address } from '#core/engine/project/address.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { GoldPreview } from './gold-preview.tsx';
import { messages } from './messages.ts';
import { PriceLadder } from './price-ladder.tsx';
import { PricesPage } from './prices-page.tsx';
import { ScenariosPage } from './scenarios-page.tsx';
import { TradeMapPage } from './trade-map-page.tsx';

const ON_MAP = ['markets', 'carts', 'tradeRules'];
const TRADE_TABLES = [...ON_MAP, 'traders', 'tradePosts', 'tradeRoutes', 'containers', 'players', 'stances'];
const PRICE_TABLES = ['priceRules', 'resources', 'stockpiles'];
const SCENARIO_TABLES = ['scenarios', 'scenarioEvents'];

const isIn = (tables: readonly string[]) => (address: Address | undefined) => tables.includes(address?.table ?? '');
const shared = { group: 'market', system: 'market' } as const;

export default defineFeature({
  pages: [
    {
      ...shared,
      id: 'trade-map',
      label: messages.tradeMap,
      icon: MapIcon,
      component: TradeMapPage,
      order: 10,
      tables: TRADE_TABLES,
      shows: isIn(ON_MAP),
      claims: (address) => address.table === 'markets' && address.key !== undefined && address.column === undefined,
    },
    {
      ...shared,
      id: 'prices',
      label: messages.prices,
      icon: Scale,
      component: PricesPage,
      order: 20,
      tables: PRICE_TABLES,
      isWide: true,
      shows: isIn(['priceRules']),
    },
    {
      ...shared,
      id: 'scenarios',
      label: messages.scenarios,
      icon: Clapperboard,
      component: ScenariosPage,
      order: 30,
      tables: SCENARIO_TABLES,
      isWide: true,
      shows: (address) => isIn(SCENARIO_TABLES)(address) && address.column !== 'key' && address.column !== 'scenario',
    },
  ],
  previews: [
    {
      id: 'gold-by-distance',
      component: GoldPreview,
      applies: ({ page, selection, resolver }) =>
        page === 'trade-map' ||
        (page === 'table' && isIn(TRADE_TABLES)(selection)) ||
        (page === 'settings' && resolver.schema.tables.has('markets') && !resolver.schema.tables.has('slots')),
    },
    {
      id: 'price-ladder',
      component: PriceLadder,
      applies: ({ page, selection }) => page === 'table' && isIn(PRICE_TABLES)(selection),
    },
  ],
});
