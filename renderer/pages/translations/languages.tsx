import { useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { setCell } from '#core/engine/edits/rows.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import { languages } from '#core/engine/schema/language-tables.ts';
import { getSourceLanguage, listLanguageTags } from '#core/engine/texts/translated.ts';
import { getShownLanguage, nameOfRow } from '#core/engine/typing/row-names.ts';
import { addLanguage, isSameTag, nameLanguage, spellTag } from '#core/tools/translations/language-tags.ts';
import { messages as coreMessages } from '#core/tools/translations/messages.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field } from '#renderer/base/controls/fields.tsx';
import { PickerList } from '#renderer/base/controls/picker.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { chooseContentLanguage } from '#renderer/base/state/content-language.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

/** The languages that mobile games most often ship in. */
const USUAL_TAGS = 'en zh zh-Hant ja ko de fr es es-419 pt-BR it ru pl tr nl sv ar hi id th vi uk'.split(' ');

const nameInWindow = (tag: string) => nameLanguage(tag, getLanguage()) ?? tag;

export const nameSourceLanguage = () =>
  nameLanguage(getSourceLanguage(getResolver())) ?? getSourceLanguage(getResolver());

export function listLanguageOptions() {
  const resolver = getResolver();
  return listLanguageTags(resolver).map((tag) => ({ value: tag, label: nameOfRow(resolver, languages.name, tag) }));
}

/** A usual language may be typed by its name. */
function readTag(typed: string): string | undefined {
  const isNamed = (tag: string) =>
    [nameInWindow(tag), nameLanguage(tag) ?? ''].some((name) => isSameTag(name, typed.trim()));
  return (typed.trim() !== '' && USUAL_TAGS.find(isNamed)) || spellTag(typed);
}

function TagField({
  label,
  typed,
  error,
  onType,
}: {
  label: Text;
  typed: string;
  error?: Text | undefined;
  onType(typed: string): void;
}) {
  const tag = readTag(typed);
  const [hasLeft, setHasLeft] = useState(false);
  const refusal = hasLeft && !tag && typed.trim() !== '' ? coreMessages.badTag({ tag: typed }) : undefined;
  return (
    <Field label={label} hint={tag ? `${nameInWindow(tag)} · ${tag}` : messages.tagHint} error={error ?? refusal}>
      <input
        className="input"
        list="usual-languages"
        value={typed}
        onChange={({ target }) => {
          setHasLeft(false);
          onType(target.value);
        }}
        onKeyDown={({ key }) => key === 'Enter' && setHasLeft(true)}
        onBlur={() => setHasLeft(true)}
      />
    </Field>
  );
}

function LanguageDialog({ onClose }: { onClose(tags: { tag: string; source: string }): void }) {
  const resolver = getResolver();
  const [typed, setTyped] = useState('');
  const [typedSource, setTypedSource] = useState(getSourceLanguage(resolver));
  const [tag = '', source = ''] = [readTag(typed), readTag(typedSource)];
  const isTaken = listLanguageTags(resolver).some((known) => isSameTag(known, tag));
  const error = isTaken ? messages.already : tag && isSameTag(tag, source) ? messages.isSource : undefined;
  return (
    <Dialog
      title={messages.addTitle}
      submit={{ label: messages.add, isDisabled: !tag || !source || !!error, onSubmit: () => onClose({ tag, source }) }}
    >
      <TagField label={messages.language} typed={typed} error={error} onType={setTyped} />
      <TagField label={messages.writtenIn} typed={typedSource} onType={setTypedSource} />
      <datalist id="usual-languages">
        {USUAL_TAGS.map((each) => (
          <option key={each} value={each}>
            {nameInWindow(each)}
          </option>
        ))}
      </datalist>
    </Dialog>
  );
}

export async function askForLanguage(): Promise<void> {
  const { tag, source } =
    (await openDialog<{ tag: string; source: string }>((close) => <LanguageDialog onClose={close} />)) ?? {};
  if (tag === undefined) return;
  const isSourceKept = source === getSourceLanguage(getResolver());
  const cell = { table: 'project', key: SINGLE_KEY, column: 'sourceLanguage' };
  await edit(messages.added({ tag }), (project) =>
    addLanguage(isSourceKept ? project : setCell(project, cell, source), tag),
  );
}

export async function askForContentLanguage(): Promise<void> {
  const options = [
    { value: '', label: t(messages.asWritten({ name: nameSourceLanguage() })) },
    ...listLanguageOptions(),
  ];
  const tag = await openDialog<string>((close) => (
    <Dialog title={messages.contentIn} isBare>
      <PickerList
        options={options.map((option) => ({ ...option, hint: option.value }))}
        current={getShownLanguage() ?? ''}
        placeholder={messages.contentIn}
        onPick={({ value }) => close(value)}
      />
    </Dialog>
  ));
  if (tag !== undefined) chooseContentLanguage(tag);
}
