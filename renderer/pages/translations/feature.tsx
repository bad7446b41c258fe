import { Check, Download, Eye, Languages, Plus, Upload } from 'lucide-react';
import { findRow, type Row } from '#core/engine/project/project.ts';
import { languages, translations } from '#core/engine/schema/language-tables.ts';
import { findTableInTheWay, listLanguageTags } from '#core/engine/texts/translated.ts';
import { getShownLanguage, nameOfRow } from '#core/engine/typing/row-names.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { getLocation } from '#renderer/base/state/location.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { sendOut, takeIn } from './exchange.tsx';
import { askForContentLanguage, askForLanguage } from './languages.tsx';
import { messages } from './messages.ts';
import { confirmSelected, listSelectedStale, listTextRows, useTextFilter } from './text-grid.ts';
import { TranslationsPage } from './translations-page.tsx';

const PAGE = 'translations';

const canTranslate = () => !findTableInTheWay(getResolver().schema);
const hasLanguages = () => listLanguageTags(getResolver()).length > 0;

function isOnPage(key: string): boolean {
  const resolver = getResolver();
  const { address, language } = findRow(resolver.project, translations.name, key) ?? ({ key } as Row);
  return (
    listLanguageTags(resolver).includes(String(language)) && listTextRows(resolver).some((row) => row.key === address)
  );
}

function ShownLanguage() {
  const [resolver, tag] = [useResolver(), getShownLanguage()];
  if (tag === undefined) return null;
  return (
    <Button variant="quiet" icon={Languages} onClick={askForContentLanguage}>
      {t(messages.shownIn({ name: nameOfRow(resolver, languages.name, tag) }))}
    </Button>
  );
}

export default defineFeature({
  pages: [
    {
      id: PAGE,
      label: messages.title,
      icon: Languages,
      group: 'ship',
      order: 5,
      isListedOnceOpened: true,
      isWide: true,
      tables: [languages.name, translations.name],
      component: TranslationsPage,
      claims: ({ table, key = '', column }) => table === translations.name && column === 'text' && isOnPage(key),
    },
  ],
  commands: [
    {
      id: 'show-translations',
      label: messages.open,
      icon: Languages,
      menus: ['view'],
      order: 30,
      run: () => goToPage(PAGE),
    },
    {
      id: 'choose-content-language',
      label: messages.showContent,
      icon: Eye,
      menus: ['view'],
      order: 31,
      isListed: hasLanguages,
      isEnabled: hasLanguages,
      run: askForContentLanguage,
    },
    { id: 'add-language', label: messages.addLanguage, icon: Plus, isEnabled: canTranslate, run: askForLanguage },
    {
      id: 'send-translations',
      label: messages.send,
      icon: Download,
      isEnabled: hasLanguages,
      run: () => sendOut(listLanguageTags(getResolver()).find((tag) => tag === useTextFilter.getState().language)),
    },
    { id: 'take-translations', label: messages.takeIn, icon: Upload, isEnabled: canTranslate, run: takeIn },
    {
      id: 'confirm-translations',
      label: messages.confirm,
      icon: Check,
      menus: ['cell'],
      order: 74,
      isListed: () => getLocation().page === PAGE,
      isEnabled: () => listSelectedStale().length > 0,
      run: confirmSelected,
    },
  ],
  widgets: [{ id: 'shown-language', spot: 'statusBar', component: ShownLanguage }],
});
