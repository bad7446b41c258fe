import { ArrowUpRight, PencilLine, Waypoints } from 'lucide-react';
import { isSingleTable } from '#core/engine/project/address.ts';
import { findRow } from '#core/engine/project/project.ts';
import { listTargets } from '#core/engine/references/targets.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { PickerList } from '#renderer/base/controls/picker.tsx';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { goTo } from '#renderer/base/state/navigation.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { getSelectedAddress } from '../grid/selected.ts';
import { renameRow } from '../references/rename-row.tsx';
import { showUses } from '../references/show-uses.tsx';
import { messages } from './messages.ts';

const listSelectedTargets = () => listTargets(getResolver(), getSelectedAddress());

async function goToTarget(): Promise<void> {
  const targets = listSelectedTargets();
  const options = targets.map((value) => ({ value, label: value }));
  const target =
    targets.length === 1
      ? targets[0]
      : await openDialog<string>((close) => (
          <Dialog title={messages.goToTarget} isBare>
            <PickerList options={options} placeholder={messages.goToTarget} onPick={({ value }) => close(value)} />
          </Dialog>
        ));
  if (target !== undefined) goTo(target);
}

function findSelectedRow() {
  const { table, key } = getSelectedAddress();
  return key !== undefined && !isSingleTable(table) && findRow(getProject(), table, key) ? { table, key } : undefined;
}

export default defineFeature({
  commandPlace: 'inTables',
  commands: [
    {
      id: 'go-to-target',
      label: messages.goToTarget,
      icon: ArrowUpRight,
      shortcuts: ['Mod+['],
      menus: ['edit', 'cell'],
      order: 61,
      isEnabled: () => listSelectedTargets().length > 0,
      run: goToTarget,
    },
    {
      id: 'find-uses',
      label: messages.findUses,
      icon: Waypoints,
      shortcuts: ['Mod+]'],
      menus: ['edit', 'cell', 'row'],
      order: 62,
      isEnabled: () => getResolver().schema.tables.has(getSelectedAddress().table),
      run: () => showUses(getSelectedAddress()),
    },
    {
      id: 'rename-row',
      label: messages.renameKey,
      icon: PencilLine,
      menus: ['edit', 'row'],
      order: 63,
      isEnabled: () => findSelectedRow() !== undefined,
      run() {
        const row = findSelectedRow();
        return row && renameRow(row.table, row.key);
      },
    },
  ],
});
