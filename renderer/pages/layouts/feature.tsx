import { LayoutDashboard } from 'lucide-react';
import type { Address } from '#core/engine/project/address.ts';
import { layoutChildTables } from '#core/game/layout/system-tables.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { getProject } from '#renderer/base/state/project.ts';
import { CANVAS_COMMANDS, LAYOUT_COMMANDS } from './commands.ts';
import { EconomicsPreview } from './economics-preview.tsx';
import { LayoutsPage } from './layouts-page.tsx';
import { messages } from './messages.ts';
import { findLayoutAt, findOpenLayout, PAGE_ID } from './store.ts';

/** A row whose layout is missing can be mended only in the whole table. */
function isOnAPlan(address: Address): boolean {
  return address.table !== 'slots' && findLayoutAt(getProject(), address) !== undefined;
}

export default defineFeature({
  pages: [
    {
      id: PAGE_ID,
      label: messages.page,
      icon: LayoutDashboard,
      component: LayoutsPage,
      group: 'layouts',
      system: 'tycoon',
      tables: ['layouts', ...layoutChildTables.map(({ name }) => name)],
      claims: isOnAPlan,
    },
  ],
  previews: [
    {
      id: 'layout-economics',
      order: 5,
      component: EconomicsPreview,
      applies: ({ page, selection }) =>
        page === PAGE_ID ? findOpenLayout() !== undefined : page === 'table' && !!selection && isOnAPlan(selection),
    },
  ],
  commandPlace: 'onFloorPlans',
  commands: [...LAYOUT_COMMANDS, ...CANVAS_COMMANDS],
});
