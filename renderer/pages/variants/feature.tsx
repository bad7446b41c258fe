import { ArrowUpToLine, Plus, RotateCcw, Split } from 'lucide-react';
import { type CellAddress, formatAddress } from '#core/engine/project/address.ts';
import { variants } from '#core/engine/schema/variant-tables.ts';
import { findCovered, listVariants } from '#core/tools/variants/view.ts';
import { pickVariant } from '#renderer/base/state/editing.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getProject, getVariant } from '#renderer/base/state/project.ts';
import { getSelectedAddress } from '#renderer/parts/grid/selected.ts';
import { createVariant, promote, resetCell } from './actions.ts';
import { messages } from './messages.ts';
import { askToLeaveVariant, VariantBanner, VariantPicker } from './picker.tsx';
import { VariantsPage } from './variants-page.tsx';

const hasVariants = () => listVariants(getProject()).length > 0;
const isPicked = () => getVariant() !== undefined;

export default defineFeature({
  pages: [
    {
      id: 'variants',
      label: messages.title,
      icon: Split,
      component: VariantsPage,
      claims: ({ table, key }) => table === variants.name && key !== undefined && hasVariants(),
    },
  ],
  commands: [
    {
      id: 'new-variant',
      label: messages.newVariant,
      icon: Plus,
      menus: ['edit'],
      order: 80,
      run: () => createVariant(),
    },
    {
      id: 'show-variants',
      label: messages.title,
      icon: Split,
      isEnabled: hasVariants,
      run: () => goToPage('variants'),
    },
    { id: 'show-base', label: messages.toBase, isEnabled: isPicked, run: () => pickVariant(undefined) },
    {
      id: 'promote-variant',
      label: messages.promotePicked,
      icon: ArrowUpToLine,
      isEnabled: isPicked,
      run: () => promote(getVariant() ?? ''),
    },
    {
      id: 'reset-variant-cell',
      label: messages.reset,
      icon: RotateCcw,
      menus: ['cell'],
      order: 73,
      isListed: isPicked,
      isEnabled: () => isPicked() && findCovered(getProject(), formatAddress(getSelectedAddress())) !== undefined,
      run: () => resetCell(getVariant() ?? '', getSelectedAddress() as CellAddress),
    },
  ],
  widgets: [
    { id: 'variant-picker', spot: 'toolbar', order: 5, component: VariantPicker },
    { id: 'variant-banner', spot: 'banner', order: 90, component: VariantBanner },
  ],
  variantGuards: [askToLeaveVariant],
});
