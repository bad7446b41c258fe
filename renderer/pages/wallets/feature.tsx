import { CircleDollarSign, Gem, Package, Sparkles } from 'lucide-react';
import type { Address } from '#core/engine/project/address.ts';
import { chests, currencies, perks } from '#core/game/wallets/tables.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { ChestsPage } from './chests-page.tsx';
import { CurrenciesPage } from './currencies-page.tsx';
import { messages } from './messages.ts';
import { PayingPage } from './paying-page.tsx';
import { PerksPage } from './perks-page.tsx';

/** A page is the home of some tables' rows, and may have grids of `others` too. */
function house(tables: readonly string[], others: readonly string[] = []) {
  return {
    group: 'economy',
    system: 'wallets',
    isWide: true,
    tables,
    claims: ({ table, key }: Address) => key !== undefined && tables.includes(table),
    shows: ({ table, key }: Address) => key !== undefined && [...tables, ...others].includes(table),
  } as const;
}

export default defineFeature({
  pages: [
    {
      ...house(['currencies', 'rewards'], ['items']),
      id: 'currencies',
      label: currencies.label,
      icon: Gem,
      component: CurrenciesPage,
      order: 10,
    },
    { ...house(['perks']), id: 'perks', label: perks.label, icon: Sparkles, component: PerksPage, order: 20 },
    {
      ...house(['chests', 'drops']),
      id: 'chests',
      label: chests.label,
      icon: Package,
      component: ChestsPage,
      order: 30,
    },
    {
      ...house(['wishes']),
      id: 'paying',
      label: messages.paying,
      icon: CircleDollarSign,
      component: PayingPage,
      order: 40,
    },
  ],
});
