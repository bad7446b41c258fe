import { useState } from 'react';
import { addressOf, isSingleTable } from '#core/engine/project/address.ts';
import { describeRow } from '#core/engine/typing/place-names.ts';
import { Dialog, openDialog } from '../controls/dialogs.tsx';
import { PickerList, type PickerOption } from '../controls/picker.tsx';
import { t } from '../state/appearance.ts';
import { isEnabled, listCommands, runCommand } from '../state/command.ts';
import { PART_GROUPS } from '../state/feature.ts';
import { goTo, goToPage, goToTable, listPages } from '../state/navigation.ts';
import { getResolver, useProjectStore } from '../state/project.ts';
import { formatShortcut } from '../state/shortcuts.ts';
import { messages } from './messages.ts';

type Entry = PickerOption & { run(): unknown };

function listEntries(): Entry[] {
  const commands = listCommands()
    .filter((command) => command.id !== 'palette' && isEnabled(command))
    .map(({ id, label, icon, shortcuts }) => ({
      value: `command ${id}`,
      label: t(label),
      icon,
      keywords: label.en,
      hint: shortcuts?.[0] && formatShortcut(shortcuts[0]),
      run: () => runCommand(id),
    }));
  if (useProjectStore.getState().folder === undefined) return commands;

  const resolver = getResolver();
  const pages = PART_GROUPS.flatMap((group) => listPages(resolver.schema).filter((page) => page.group === group)).map(
    ({ id, label, icon }) => ({
      value: `page ${id}`,
      label: t(label),
      icon,
      keywords: label.en,
      hint: t(messages.page),
      run: () => goToPage(id),
    }),
  );
  const tables = [...resolver.schema.tables.values()];
  const grids = tables
    .filter(({ name }) => !isSingleTable(name))
    .map(({ name, label }) => ({
      value: `table ${name}`,
      label: t(label),
      keywords: name,
      hint: t(messages.table),
      run: () => goToTable(name),
    }));
  const place = (address: string, label: string, hint: string, keywords: string) => ({
    value: `at ${address}`,
    label,
    hint,
    keywords,
    run: () => goTo(address),
  });
  const rows = tables.flatMap((table) => {
    const hint = t(table.label);
    if (isSingleTable(table.name))
      return [...table.columns.values()].map(({ name, label }) =>
        place(addressOf(table.name, '', name), t(label), hint, name),
      );
    if (table.folder || table.editorOnly) return [];
    return resolver
      .storedRows(table.name)
      .map(({ key, name }) =>
        place(
          addressOf(table.name, key),
          table.parent ? describeRow(resolver, table.name, key) : typeof name === 'string' ? name : key,
          hint,
          key,
        ),
      );
  });
  return [...pages, ...grids, ...commands, ...rows];
}

function Palette({ onPick }: { onPick(entry: Entry): void }) {
  const [entries] = useState(listEntries);
  return (
    <Dialog title={messages.palette} isBare>
      <PickerList options={entries} placeholder={messages.paletteHint} onPick={onPick} />
    </Dialog>
  );
}

/** Finds any command, page, table, setting or row by name. */
export async function openPalette(): Promise<void> {
  (await openDialog<Entry>((close) => <Palette onPick={close} />))?.run();
}
