import { ChevronDown, ChevronRight, Table2 } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { rowsOf } from '#core/engine/project/project.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import type { Page } from '#renderer/base/state/feature.ts';
import { useLocation } from '#renderer/base/state/location.ts';
import { goToPage, goToTable } from '#renderer/base/state/navigation.ts';
import { setPreference, usePreference } from '#renderer/base/state/preferences.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { useUnused } from '#renderer/base/state/unused.ts';
import { ProblemBadge } from '#renderer/parts/problems/problem-list.tsx';
import { useProblems } from '#renderer/parts/problems/store.ts';
import { messages } from './messages.ts';
import { listParts, type Parts } from './parts.ts';

function TablesBadge({ tables }: { tables: readonly string[] }) {
  const within = useProblems((problems) => problems.within);
  return <ProblemBadge problems={tables.flatMap((table) => within.get(table) ?? [])} />;
}

function PageItem({ page: { id, label, icon: Icon, tables = [], isListedOnceOpened } }: { page: Page }) {
  const isOpen = useLocation((location) => location.page === id);
  const preference = `opened.${id}.${useProjectStore(({ folder }) => folder)}`;
  const isListed = usePreference(preference, false) || !isListedOnceOpened;
  useEffect(() => {
    if (isOpen && !isListed) setPreference(preference, true);
  }, [isOpen, isListed, preference]);
  if (!isListed) return null;
  return (
    <button
      type="button"
      className="part"
      data-page={id}
      aria-current={isOpen ? 'page' : undefined}
      onClick={() => goToPage(id)}
    >
      <Icon size={15} aria-hidden />
      <span className="clip grow">{t(label)}</span>
      <TablesBadge tables={tables} />
    </button>
  );
}

function TableItem({ table: { name, label, description } }: { table: Table }) {
  const isOpen = useLocation((location) => location.page === 'table' && location.table === name);
  const count = useProjectStore(({ project }) => rowsOf(project, name).length);
  return (
    <button
      type="button"
      className="part"
      data-table={name}
      title={t(description)}
      aria-current={isOpen ? 'page' : undefined}
      onClick={() => goToTable(name)}
    >
      <Table2 size={14} aria-hidden />
      <span className="clip grow">{t(label)}</span>
      <TablesBadge tables={[name]} />
      <span className="part-count">{count.toLocaleString('en')}</span>
    </button>
  );
}

/** Under a heading that has editors, the raw tables fold away, so that the list fits a small screen. */
function PartGroupList({ parts: { group, pages, tables } }: { parts: Parts }) {
  const folds = pages.length > 0 && tables.length > 0;
  const isUnfolded = usePreference(`tables.${group}`, false) || !folds;
  const openTable = useLocation((location) => (location.page === 'table' ? location.table : undefined));
  const unclaimed = tables.map(({ name }) => name).filter((name) => !pages.some((page) => page.tables?.includes(name)));
  const Chevron = isUnfolded ? ChevronDown : ChevronRight;
  return (
    <section aria-label={t(messages[group])}>
      <header>
        <h2 className="clip">{t(messages[group])}</h2>
        {folds && (
          <button
            type="button"
            className="part muted"
            aria-label={t(messages.tablesOf({ group: t(messages[group]) }))}
            aria-expanded={isUnfolded}
            onClick={() => setPreference(`tables.${group}`, !isUnfolded)}
          >
            {!isUnfolded && <TablesBadge tables={unclaimed} />}
            {t(messages.tables)}
            <Chevron size={13} aria-hidden />
          </button>
        )}
      </header>
      {pages.map((page) => (
        <PageItem key={page.id} page={page} />
      ))}
      <div>
        {tables
          .filter(({ name }) => isUnfolded || name === openTable)
          .map((table) => (
            <TableItem key={table.name} table={table} />
          ))}
      </div>
    </section>
  );
}

export function PartsList() {
  const schema = useProjectStore(({ resolver }) => resolver.schema);
  const unused = useUnused();
  const groups = useMemo(() => listParts(schema, unused), [schema, unused]);
  return (
    <nav className="parts fill scroll" aria-label={t(messages.parts)} data-focus-stop tabIndex={-1}>
      {groups.map((parts) => (
        <PartGroupList key={parts.group} parts={parts} />
      ))}
      <CommandButton id="add-table" variant="quiet" className="part muted" />
    </nav>
  );
}
