import { ArrowUpRight, PencilLine, Waypoints } from 'lucide-react';
import { isSingleTable } from '#core/project/address.ts';
import { findRow } from '#core/project/project.ts';
import { listTargets } from '#core/references/targets.ts';
import { defineFeature } from '../app/feature.ts';
import { Dialog, openDialog } from '../controls/dialogs.tsx';
import { PickerList } from '../controls/picker.tsx';
import { getSelectedAddress } from '../schema/selected.ts';
import { goTo } from '../state/navigation.ts';
import { getProject, getResolver } from '../state/project.ts';
import { messages } from './messages.ts';
import { renameRow } from './rename-row.tsx';
import { showUses } from './show-uses.tsx';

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
