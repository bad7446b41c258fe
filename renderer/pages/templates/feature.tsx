import { MapPin, Repeat, Store } from 'lucide-react';
import type { Address } from '#core/engine/project/address.ts';
import { findTemplateOf } from '#core/game/templates/reach.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { createTemplate, TEMPLATES_PAGE } from './dialogs.tsx';
import { messages } from './messages.ts';
import { ReusePage } from './reuse-page.tsx';
import { SlotPage } from './slot-page.tsx';
import { TemplatePage } from './template-page.tsx';

const isRowOf = (table: string) => (address: Address) =>
  address.table === table && address.key !== undefined && address.column === undefined;

export default defineFeature({
  pages: [
    {
      id: TEMPLATES_PAGE,
      label: messages.templates,
      icon: Store,
      component: TemplatePage,
      group: 'restaurants',
      order: 10,
      system: 'tycoon',
      tables: ['templates', 'stations', 'upgrades', 'modifiers'],
      shows: (address) =>
        ['stations', 'upgrades', 'modifiers'].includes(address.table) &&
        findTemplateOf(getResolver(), address) !== undefined,
      claims: isRowOf('templates'),
    },
    {
      id: 'reuse',
      label: messages.reuse,
      icon: Repeat,
      component: ReusePage,
      group: 'restaurants',
      order: 20,
      system: 'tycoon',
    },
    {
      id: 'slot',
      label: messages.slot,
      icon: MapPin,
      component: SlotPage,
      group: 'campaign',
      order: 5,
      system: 'tycoon',
      tables: ['overrides'],
      shows: ({ table, key, column }) => table === 'overrides' && key !== undefined && column === 'value',
      claims: isRowOf('slots'),
    },
  ],
  commands: [
    {
      id: 'new-template',
      label: messages.newTemplate,
      icon: Store,
      isEnabled: () => getResolver().schema.tables.has('templates'),
      run: createTemplate,
    },
  ],
});
