import { useMemo, useState } from 'react';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { checkFileBytes } from '#core/tools/sheets/size-guard.ts';
import { objectToPlaceholders } from '#core/tools/translations/checks.ts';
import {
  type PoFiles,
  readTexts,
  TEXT_FORMATS,
  type TextFormat,
  writeTexts,
} from '#core/tools/translations/exchange/formats.ts';
import { applyIntake, describeIntake, type Intake, planIntake } from '#core/tools/translations/exchange/plan-intake.ts';
import { gatherOutgoing, type Incoming } from '#core/tools/translations/exchange/units.ts';
import { countStatuses, resolveSources } from '#core/tools/translations/source-texts.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox, Field, Select } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { host } from '#renderer/base/host/host.ts';
import { pickFiles, saveFile } from '#renderer/base/host/single-files.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getProjectName } from '#renderer/base/state/files.ts';
import { getPreference, setPreference } from '#renderer/base/state/preferences.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { listLanguageOptions } from './languages.tsx';
import { messages } from './messages.ts';

const MOST_LISTED = 100;
const FORMAT_PREFERENCE = 'translationFormat';

const poFiles: PoFiles = {
  read: (text, file) => host.call('readPo', { text, file }),
  write: (outgoing) => host.call('writePo', outgoing),
};

const getSources = () => resolveSources(getResolver());

function countToDo(language: string): number {
  const { missing, stale } = countStatuses(getSources(), language);
  return missing + stale;
}

interface Sending {
  readonly language: string;
  readonly format: TextFormat;
  readonly isOnlyToDo: boolean;
}

function SendDialog({ first, onClose }: { first: string | undefined; onClose(sending: Sending): void }) {
  const options = listLanguageOptions();
  const [language, setLanguage] = useState(
    () => first ?? options.map(({ value }) => value).sort((a, b) => countToDo(b) - countToDo(a))[0] ?? '',
  );
  const [format, setFormat] = useState<TextFormat>(
    TEXT_FORMATS.find((each) => each === getPreference<string>(FORMAT_PREFERENCE, '')) ?? 'xlsx',
  );
  const [isOnlyToDo, setIsOnlyToDo] = useState(false);
  const count = countToDo(language);
  return (
    <Dialog
      title={messages.sendTitle}
      submit={{
        label: messages.save,
        onSubmit: () => onClose({ language, format, isOnlyToDo: isOnlyToDo && count > 0 }),
      }}
    >
      <Field label={messages.language}>
        <Select label={messages.language} options={options} value={language} onChange={setLanguage} />
      </Field>
      <Field label={messages.format}>
        <Select
          label={messages.format}
          options={TEXT_FORMATS.map((value) => ({ value, label: messages[value] }))}
          value={format}
          onChange={(picked: TextFormat) => setFormat(picked)}
        />
      </Field>
      {count > 0 && <Checkbox label={messages.onlyToDo({ count })} checked={isOnlyToDo} onChange={setIsOnlyToDo} />}
    </Dialog>
  );
}

export async function sendOut(first?: string): Promise<void> {
  const sending = await openDialog<Sending>((close) => <SendDialog first={first} onClose={close} />);
  if (!sending) return;
  const { language, format } = sending;
  setPreference(FORMAT_PREFERENCE, format);
  const outgoing = gatherOutgoing(getSources(), language, sending);
  const file = `${getProjectName()}.${language}.${format}`;
  if (await saveFile(file, await writeTexts(outgoing, format, poFiles)))
    notify(messages.saved({ count: outgoing.units.length, file }));
}

/** What needs a look comes first: what is left out, what has lost a placeholder, and what replaces other words. */
function IntakeReport({ intake }: { intake: Intake }) {
  const lines = [
    ...intake.skipped.map(({ address, place, reason }) => ({
      place: [place, address].filter(Boolean).join(' '),
      before: undefined,
      after: t(messages.leftOut),
      fault: reason,
    })),
    ...intake.changes
      .map(({ before, text, source }) => ({
        place: source,
        before,
        after: text,
        fault: objectToPlaceholders(source, text),
      }))
      .sort((a, b) => Number(!a.fault) - Number(!b.fault) || Number(!a.before) - Number(!b.before)),
  ];
  return (
    <>
      <Notice tone={lines[0]?.fault ? 'warning' : 'info'}>{describeIntake(intake).map(t).join(' ')}</Notice>
      {lines.length > 0 && (
        <table className="report intake-report">
          <thead>
            <tr>
              {[messages.place, messages.before, messages.after].map((heading) => (
                <th key={heading.en}>{t(heading)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.slice(0, MOST_LISTED).map(({ place, before, after, fault }, at) => (
              <tr key={at}>
                <td>{place}</td>
                <td className="muted">{before}</td>
                <td>
                  {after}
                  {fault && <p className="warning-text">{t(fault)}</p>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {lines.length > MOST_LISTED && <p className="muted">{t(messages.more({ count: lines.length - MOST_LISTED }))}</p>}
    </>
  );
}

const countChanges = (intakes: readonly Intake[]) => intakes.reduce((sum, { changes }) => sum + changes.length, 0);

function IntakeDialog({
  file,
  parts,
  onClose,
}: {
  file: string;
  parts: readonly Incoming[];
  onClose(intakes: Intake[]): void;
}) {
  const [wanted, setWanted] = useState('');
  const plan = useMemo(
    () => catchFailure(() => planIntake(getSources(), parts, file, wanted || undefined)),
    [parts, file, wanted],
  );
  const intakes = plan instanceof Failure ? [] : plan;
  return (
    <Dialog
      title={messages.takeInTitle({ file })}
      size="wide"
      submit={{ label: messages.take, isDisabled: countChanges(intakes) === 0, onSubmit: () => onClose(intakes) }}
    >
      <Field label={messages.language}>
        <Select
          label={messages.language}
          options={[{ value: '', label: messages.fromFile }, ...listLanguageOptions()]}
          value={wanted}
          onChange={setWanted}
        />
      </Field>
      {plan instanceof Failure && <Notice tone="error">{t(plan.text)}</Notice>}
      {intakes.map((intake) => (
        <IntakeReport key={intake.language} intake={intake} />
      ))}
    </Dialog>
  );
}

export async function takeIn(): Promise<void> {
  const [picked] = await pickFiles([...TEXT_FORMATS, 'xliff', 'tsv'].map((extension) => `.${extension}`));
  if (!picked) return;
  const file = picked.name;
  checkFileBytes(picked.size, file);
  const parts = await readTexts(getSources(), { bytes: new Uint8Array(await picked.arrayBuffer()), file }, poFiles);
  const intakes = await openDialog<Intake[]>((close) => <IntakeDialog file={file} parts={parts} onClose={close} />);
  if (
    intakes &&
    (await edit(messages.takeInTitle({ file }), (project) => applyIntake(project, intakes), { isInBase: true }))
  )
    notify(messages.taken({ count: countChanges(intakes) }));
}
