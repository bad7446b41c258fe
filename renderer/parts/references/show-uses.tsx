import { useMemo, useState } from 'react';
import { type Address, addressOf, isSingleTable } from '#core/engine/project/address.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { findUses, type Use } from '#core/engine/references/uses.ts';
import { describePlace } from '#core/engine/typing/place-names.ts';
import { type Option, Segmented } from '#renderer/base/controls/buttons.tsx';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { goTo } from '#renderer/base/state/navigation.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import { UseList } from './use-list.tsx';

type Scope = 'row' | 'cell' | 'column' | 'table';

/** Lists what uses an address, and goes to the use that is picked. For a cell, its row and column are a click away. */
export async function showUses(address: Address): Promise<void> {
  const use = await openDialog<Use>((close) => <UsesDialog address={address} onPick={close} />);
  if (use) goTo(use.formulaOf ? findFirstCell(use.formulaOf) : use.address);
}

function findFirstCell({ table, column }: NonNullable<Use['formulaOf']>): string {
  const key = isSingleTable(table) ? '' : rowsOf(getProject(), table)[0]?.key;
  return key === undefined ? table : addressOf(table, key, column);
}

function listScopes({ table, key, column }: Address): [Scope, Address][] {
  if (key === undefined) return [column === undefined ? ['table', { table }] : ['column', { table, column }]];
  if (isSingleTable(table)) return [['cell', { table, key, column }]];
  const row: [Scope, Address] = ['row', { table, key }];
  if (column === undefined || column === 'key') return [row, ['table', { table }]];
  return [row, ['cell', { table, key, column }], ['column', { table, column }], ['table', { table }]];
}

function UsesDialog({ address, onPick }: { address: Address; onPick(use: Use): void }) {
  const found = useMemo(
    () => listScopes(address).map(([scope, target]) => ({ scope, target, uses: findUses(getProject(), target) })),
    [address],
  );
  const [scope, setScope] = useState(
    () => (found.slice(0, 2).find(({ uses }) => uses.length > 0) ?? found[0])?.scope ?? 'row',
  );
  const { target = address, uses = [] } = found.find((each) => each.scope === scope) ?? {};
  const options = found.map(
    (each): Option<Scope> => ({ value: each.scope, label: `${t(messages[each.scope])} (${each.uses.length})` }),
  );
  return (
    <Dialog title={messages.usesOf({ address: describePlace(getResolver(), target) })} size="wide">
      {options.length > 1 && (
        <div>
          <Segmented<Scope> label={messages.uses} options={options} value={scope} onChange={setScope} />
        </div>
      )}
      {uses.length > 0 ? (
        <UseList key={scope} uses={uses} onPick={onPick} />
      ) : (
        <p className="muted">{t(messages.unused)}</p>
      )}
    </Dialog>
  );
}
