import './translations.css';
import { CopyCheck, Languages, ListChecks, Settings2 } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import type { Row } from '#core/engine/project/project.ts';
import { languages } from '#core/engine/schema/language-tables.ts';
import { findTableInTheWay, listLanguageTags } from '#core/engine/texts/translated.ts';
import { messages as coreMessages } from '#core/tools/translations/messages.ts';
import { findRepeats, setTranslations } from '#core/tools/translations/set-translations.ts';
import { countStatuses, resolveSources } from '#core/tools/translations/source-texts.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Button, IconButton, Segmented } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { EmptyState, FailureNotice, PageFrame } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { useLocation } from '#renderer/base/state/location.ts';
import { goToTable } from '#renderer/base/state/navigation.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { useActiveGrid } from '#renderer/parts/grid/active-grid.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { listLanguageOptions, nameSourceLanguage } from './languages.tsx';
import { messages } from './messages.ts';
import { ALL_TEXTS, createTextColumns, findTextsWith, listTextRows, useTextFilter } from './text-grid.ts';

function ConfirmButton() {
  // These enable it.
  useLocation((location) => location.selection);
  useActiveGrid((state) => state.grid);
  return <CommandButton id="confirm-translations" variant="quiet" />;
}

function RepeatsButton({ tags }: { tags: readonly string[] }) {
  const resolver = useResolver();
  const repeats = tags.map((tag) => [tag, findRepeats(resolveSources(resolver), tag)] as const);
  const count = repeats.reduce((sum, [, found]) => sum + found.length, 0);
  if (count === 0) return null;
  const label = messages.fillRepeats({ count });
  const fill = () =>
    edit(label, (project) => repeats.reduce((edited, each) => setTranslations(edited, ...each), project));
  return (
    <Button variant="quiet" icon={CopyCheck} title={t(messages.fillRepeatsHint)} onClick={fill}>
      {t(label)}
    </Button>
  );
}

function Texts() {
  const resolver = useResolver();
  const { language, status } = useTextFilter();
  const options = listLanguageOptions();
  const only = options.find(({ value }) => value === language);
  const shown = only ? [only] : options;
  const tags = shown.map(({ value }) => value);
  const tagList = tags.join(' ');
  const headings = JSON.stringify([nameSourceLanguage(), shown]);
  const columns = useMemo(() => {
    const [source, named]: [string, typeof shown] = JSON.parse(headings);
    return createTextColumns(
      source,
      named.map(({ value }) => value),
    );
  }, [headings]);
  // The rows are picked once, so that one which has just been translated stays under the cursor.
  const where = useMemo(() => {
    if (status === 'all') return undefined;
    const picked = findTextsWith(getResolver(), tagList.split(' '), status);
    return Object.assign((row: Row) => picked.has(row.key), { isEmpty: picked.size === 0 });
  }, [status, tagList]);
  useEffect(() => () => useTextFilter.setState({ status: 'all' }), []);

  const count = listTextRows(resolver).length;
  const progress = options.map(({ value, label: name }) => {
    const percent = `${Math.floor((100 * countStatuses(resolveSources(resolver), value).done) / count)}%`;
    return { value, label: messages.progress({ name, percent }) };
  });
  const statuses = (['missing', 'stale'] as const).map((value) => ({
    value,
    label: messages[value]({ count: findTextsWith(resolver, tags, value).size }),
  }));
  return (
    <div className="fill column">
      <div className="row wrap text-toolbar" data-keeps-grid>
        <Select
          label={messages.language}
          options={options.length > 1 ? [{ value: '', label: messages.allLanguages }, ...progress] : progress}
          value={options.length > 1 ? (only?.value ?? '') : (tags[0] ?? '')}
          onChange={(picked) => useTextFilter.setState({ language: picked })}
        />
        <IconButton icon={Settings2} label={messages.manage} onClick={() => goToTable(languages.name)} />
        <Segmented<typeof status>
          label={messages.show}
          options={[{ value: 'all', label: messages.all({ count }) }, ...statuses]}
          value={status}
          onChange={(picked) => useTextFilter.setState({ status: picked })}
        />
        <ConfirmButton />
        <RepeatsButton tags={tags} />
        <span className="grow" />
        <CommandButton id="choose-content-language" variant="quiet" />
      </div>
      {where?.isEmpty ? (
        <EmptyState icon={ListChecks} title={messages.allDone} />
      ) : (
        <Grid
          key={status}
          table={ALL_TEXTS}
          label={messages.title}
          listRows={listTextRows}
          where={where}
          linkedColumns={columns}
          columns={columns.map(({ name }) => name)}
        />
      )}
    </div>
  );
}

function Body() {
  const resolver = useResolver();
  const table = findTableInTheWay(resolver.schema);
  const count = listTextRows(resolver).length;
  if (table)
    return (
      <FailureNotice failure={{ text: coreMessages.tableInTheWay({ table }), place: { address: `tables.${table}` } }} />
    );
  if (count === 0) return <EmptyState icon={Languages} title={messages.noTexts} hint={messages.noTextsHint} />;
  if (listLanguageTags(resolver).length > 0) return <Texts />;
  return <EmptyState icon={Languages} title={messages.none} hint={messages.noneHint({ count })} />;
}

export function TranslationsPage() {
  // It enables the buttons.
  useResolver();
  return (
    <PageFrame
      title={messages.title}
      description={messages.hint}
      isFlush
      actions={['add-language', 'send-translations', 'take-translations'].map((id) => (
        <CommandButton key={id} id={id} />
      ))}
    >
      <Body />
    </PageFrame>
  );
}
