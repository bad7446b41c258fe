import { Factory } from 'lucide-react';
import type { Address } from '#core/engine/project/address.ts';
import { isPlainClicker } from '#core/game/economy/plain-clicker.ts';
import { lagging } from '#renderer/base/charts/lagging.tsx';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { getProject } from '#renderer/base/state/project.ts';
import { GeneratorCharts } from './generator-charts.tsx';
import { GeneratorsPage } from './generators-page.tsx';
import { messages } from './messages.ts';
import { findView } from './store.ts';

const ID = 'generators';

/** The cells that the page shows. Others are better seen in their table. */
const SHOWN: Readonly<Record<string, readonly string[]>> = {
  dishes: ['name', 'unlockCost', 'price', 'cookSeconds'],
  stations: ['levelCost', 'openCost', 'manual'],
  upgrades: ['name', 'cost', 'requiresLevel', 'requiresUpgrade', 'maxLevel'],
  modifiers: ['level', 'stat', 'operation', 'value', 'target', 'perStation'],
};

function shows(address: Address): boolean {
  const isShown = address.column === undefined || !!SHOWN[address.table]?.includes(address.column);
  return isShown && findView(getProject(), address) !== undefined;
}

export default defineFeature({
  pages: [
    {
      id: ID,
      label: messages.title,
      icon: Factory,
      component: GeneratorsPage,
      group: 'restaurants',
      order: 0,
      system: 'clicker',
      tables: Object.keys(SHOWN),
      shows,
      claims: (address) => isPlainClicker(getProject()) && shows(address),
    },
  ],
  previews: [{ id: ID, order: 10, component: lagging(GeneratorCharts), applies: ({ page }) => page === ID }],
});
