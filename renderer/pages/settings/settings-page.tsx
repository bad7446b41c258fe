import './settings.css';
import { Plus, Settings2, Trash2, Waypoints } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { LANGUAGES } from '#core/base/text/text.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { EmptyState, PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getLocation, select, useLocation, useSelection } from '#renderer/base/state/location.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { useUnused } from '#renderer/base/state/unused.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { showUses } from '#renderer/parts/references/show-uses.tsx';
import { editColumn, removeColumn } from '#renderer/parts/schema/column-dialog.tsx';
import { useIsSourceShown } from '#renderer/parts/source/shown.ts';
import { SourcePane } from '#renderer/parts/source/source-pane.tsx';
import { messages } from './messages.ts';
import { SystemSwitches } from './system-switches.tsx';

function isFound({ name, label, description }: Column, search: string): boolean {
  const words = [name, ...LANGUAGES.flatMap((language) => [label[language], description[language]])]
    .join(' ')
    .toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => words.includes(word));
}

function SettingField({ column: { name, custom } }: { column: Column }) {
  const address = addressOf('settings', '', name);
  const actions = (
    <>
      <IconButton icon={Waypoints} label={messages.findUses} onClick={() => showUses(parseAddress(address))} />
      {custom && (
        <IconButton icon={Settings2} label={messages.editSetting} onClick={() => editColumn('settings', name)} />
      )}
      {custom && (
        <IconButton icon={Trash2} label={messages.deleteSetting} onClick={() => removeColumn('settings', name)} />
      )}
    </>
  );
  return <CellField address={address} look="row" actions={actions} onFocus={() => select(address)} />;
}

/** The project's name and systems, and every setting under its heading. */
export function SettingsPage() {
  const table = useProjectStore(({ resolver }) => resolver.schema.tables.get('settings'));
  const [search, setSearch] = useState('');
  const form = useRevealedField(setSearch);
  const isSourceShown = useIsSourceShown();
  const isSearching = search.trim() !== '';
  const [unused, selection] = [useUnused(), useSelection()];
  // What the game has no use for is still there for a search, or for a problem that leads to it.
  const isListed = (address: string) => isSearching || address === selection || !unused.places.includes(address);
  const columns = [...(table?.columns.values() ?? [])].filter(
    (column) => isFound(column, search) && isListed(addressOf('settings', '', column.name)),
  );
  const headings = [
    ...new Map(columns.flatMap(({ section }) => (section ? [[section.en, section] as const] : []))).values(),
  ];
  const fieldsUnder = (heading?: string) =>
    columns
      .filter(({ section }) => section?.en === heading)
      .map((column) => <SettingField key={column.name} column={column} />);

  return (
    <PageFrame
      title={messages.settings}
      description={table?.description}
      isFlush
      actions={
        <>
          <input
            type="search"
            className="input"
            aria-label={t(messages.search)}
            placeholder={t(messages.search)}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <Button icon={Plus} onClick={() => editColumn('settings')}>
            {t(messages.addSetting)}
          </Button>
          <CommandButton id="toggle-source" isIconOnly />
        </>
      }
    >
      {isSourceShown && <SourcePane table="settings" />}
      <div ref={form} className="settings-form scroll">
        {!isSearching && (
          <Section title={projectTable.label}>
            <div className="settings-card">
              {['project.name', 'project.description'].map((address) => (
                <CellField key={address} address={address} look="row" onFocus={() => select(address)} />
              ))}
              <SystemSwitches />
            </div>
          </Section>
        )}
        {(!isSearching || fieldsUnder().length > 0) && (
          <Section title={messages.ownSettings} description={messages.ownSettingsHint}>
            {fieldsUnder().length > 0 && <div className="settings-card">{fieldsUnder()}</div>}
          </Section>
        )}
        {headings.map((heading) => (
          <Section key={heading.en} title={heading}>
            <div className="settings-card">{fieldsUnder(heading.en)}</div>
          </Section>
        ))}
        {isSearching && columns.length === 0 && <EmptyState title={messages.noMatch} />}
      </div>
    </PageFrame>
  );
}

/** Brings the selected setting into view whenever the designer is sent to it, as by a problem or by undo. */
function useRevealedField(setSearch: (words: string) => void) {
  const form = useRef<HTMLDivElement>(null);
  const reveals = useLocation((location) => location.reveals);
  useEffect(() => {
    setSearch('');
    const frame = requestAnimationFrame(() => {
      const field = form.current?.querySelector(`[data-address="${CSS.escape(getLocation().selection ?? '')}"]`);
      field?.scrollIntoView({ block: 'nearest' });
      if (!document.activeElement?.closest('.source-pane'))
        field?.querySelector<HTMLElement>('textarea, input, select, button')?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, [setSearch, reveals]);
  return form;
}
