import './wallets.css';
import { type ReactNode, useEffect, useState } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import type { Text } from '#core/base/text/text.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getLocation, useLocation } from '#renderer/base/state/location.ts';
import { messages } from './messages.ts';

/** Two halves of a page, so that a figure stays in view while the cell behind it is edited. */
export function Split({ top, bottom, bottomShare }: { top: ReactNode; bottom: ReactNode; bottomShare: number }) {
  return (
    <Group orientation="vertical">
      <Panel minSize={80}>{top}</Panel>
      <Separator className="splitter" aria-label={t(messages.splitter)} />
      <Panel defaultSize={`${bottomShare}%`} minSize={80}>
        {bottom}
      </Panel>
    </Group>
  );
}

export function Results({ label, children }: { label: Text; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <section className="wallet-results" aria-label={t(label)} tabIndex={0}>
      {children}
    </section>
  );
}

export interface TableTab {
  readonly table: string;
  readonly label: Text;
  readonly content: ReactNode;
}

/** One grid of several. Going to an address brings its table's to the front. */
export function TableTabs({ tabs, first }: { tabs: readonly [TableTab, ...TableTab[]]; first: string }) {
  const [chosen, setChosen] = useState(first);
  const reveals = useLocation((location) => location.reveals);
  const tables = tabs.map(({ table }) => table).join();
  useEffect(() => {
    const { table, key } = parseAddress((reveals > 0 && getLocation().selection) || '');
    if (key !== undefined && tables.split(',').includes(table)) setChosen(table);
  }, [reveals, tables]);
  const shown = tabs.find(({ table }) => table === chosen) ?? tabs[0];
  const options = tabs.map(({ table, label }) => ({ value: table, label }));
  return (
    <div className="fill column">
      <Segmented look="tabs" label={messages.tables} options={options} value={shown.table} onChange={setChosen} />
      {shown.content}
    </div>
  );
}
