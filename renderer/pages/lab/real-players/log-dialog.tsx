import './real-players.css';
import { useState } from 'react';
import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import {
  type LogColumns,
  NEEDED_ROLES,
  objectToColumns,
  objectToTimes,
  ROLES,
  type Role,
} from '#core/game/observed/log/columns.ts';
import { roleNames } from '#core/game/observed/log/messages.ts';
import { formatMoment, readEndMs, readTimeMs } from '#core/game/observed/log/times.ts';
import { keepObservation, listObservations } from '#core/game/observed/observation.ts';
import { DEFAULT_CHURN_DAYS, MAX_CHURN_DAYS } from '#core/game/observed/read-log.ts';
import { listNotes, type Reading, summariseReading } from '#core/game/observed/reading.ts';
import { TODAY } from '#core/game/observed/slot-ids.ts';
import { observations } from '#core/game/observed/tables.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field, NumberInput, Select } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { host } from '#renderer/base/host/host.ts';
import { pickFiles } from '#renderer/base/host/single-files.ts';
import { runJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getProject, useProjectStore, useResolver } from '#renderer/base/state/project.ts';
import { FileFailure } from '#renderer/parts/files/use-attempt.tsx';
import { openLab } from '../store.ts';
import { logMessages as messages } from './messages.ts';
import { type LogSource, previewLogJob, readLogJob } from './real-players.job.ts';
import { useShown } from './store.ts';
import { useWork } from './use-work.ts';

const EXTENSIONS = ['.csv', '.tsv', '.txt', '.log', '.jsonl', '.ndjson', '.json', '.gz'];

type Start = Awaited<ReturnType<(typeof previewLogJob)['run']>>;

/** The first few different cells of a column, with times as they are understood. */
function showSample({ preview }: Start, role: Role, name: string | undefined) {
  if (name === undefined) return '\u00a0';
  const at = preview.columns.indexOf(name);
  const cells = [...new Set(preview.rows.flatMap((row) => row[at] || []))];
  if (role !== 'time') return cells.slice(0, 5).join(', ') || messages.blankAtFirst;
  const timeMs = cells.map((cell) => readTimeMs(cell)).find((ms) => ms >= 0);
  return timeMs === undefined ? messages.notTimes({ cell: cells[0] ?? '' }) : formatMoment(timeMs);
}

/** The dialog's own Cancel ends the work. */
function Progress({ share }: { share: unknown }) {
  return (
    <span className="row grow" aria-busy>
      <span className="muted">{t(messages.reading)}</span>
      <progress
        className="grow"
        aria-label={t(messages.reading)}
        value={typeof share === 'number' ? share : undefined}
      />
    </span>
  );
}

function Outcome({ reading }: { reading: Reading }) {
  const notes = listNotes(reading);
  return (
    <div role="status">
      <Notice tone={notes.length > 0 ? 'warning' : 'info'}>
        <strong>{t(summariseReading(reading))}</strong>
        {notes.map((note) => (
          <p key={note.en}>{t(note)}</p>
        ))}
        {notes.length === 0 && <p>{t(messages.allRead)}</p>}
      </Notice>
    </div>
  );
}

interface Kept {
  readonly key: string;
  readonly name: string;
  readonly reading: Reading;
}

function LogDialog({ source, start, close }: { source: LogSource; start: Start; close(kept: Kept): void }) {
  const resolver = useResolver();
  const { preview, releases } = start;
  const [name, setName] = useState(source.file.name.replace(/(\.\w+)?(\.gz)?$/i, ''));
  const [choices, setChoices] = useState({
    columns: start.guessed,
    churnDays: DEFAULT_CHURN_DAYS,
    release: releases[0] ?? TODAY,
    lastDay: '',
  });
  const work = useWork(readLogJob);
  const { columns, churnDays, release, lastDay } = choices;
  const change = (changed: Partial<typeof choices>) => {
    work.discard();
    setChoices({ ...choices, ...changed });
  };
  const setColumn = (role: Role, column: string) =>
    change({ columns: { ...columns, [role]: column || undefined } as LogColumns });
  const objection = objectToColumns(columns) ?? objectToTimes(preview, columns.time ?? '');
  const replaced = listObservations(resolver).find((each) => each.name === name.trim());
  const reading = work.value;
  const submit = () => {
    // The button stays enabled meanwhile, or it would lose the focus.
    if (work.isPending) return;
    const untilMs = readEndMs(lastDay) || undefined;
    if (!reading) return void work.start({ ...source, preview, columns, churnDays, release, untilMs });
    const key = replaced?.key ?? createKeyMaker(getProject(), observations.name)(keyFromName(name) || 'log');
    close({ key, name: name.trim(), reading });
  };
  const keepLabel = replaced ? messages.replace : messages.add;

  return (
    <Dialog
      title={messages.title}
      description={messages.description({ file: source.file.name })}
      size="wide"
      actions={work.isPending && <Progress share={work.progress} />}
      submit={{
        label: reading ? keepLabel : messages.read,
        isDisabled: !!objection || name.trim() === '',
        onSubmit: submit,
      }}
    >
      <div className="log-fields">
        {ROLES.map((role) => (
          <Field key={role} label={roleNames[role]} hint={showSample(start, role, columns[role])}>
            <Select
              label={roleNames[role]}
              value={columns[role] ?? ''}
              options={[
                { value: '', label: NEEDED_ROLES.some((each) => each === role) ? messages.choose : messages.noColumn },
                ...preview.columns.map((value) => ({ value, label: value })),
              ]}
              onChange={(column) => setColumn(role, column)}
            />
          </Field>
        ))}
      </div>
      <div className="log-fields options">
        <Field
          label={messages.name}
          hint={replaced && messages.replaces}
          error={name.trim() === '' ? messages.needsName : undefined}
        >
          <input className="input" autoFocus value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
        <Field label={messages.churnDays}>
          <NumberInput
            value={churnDays}
            min={0}
            max={MAX_CHURN_DAYS}
            onChange={(days) => change({ churnDays: days })}
          />
        </Field>
        <Field label={messages.lastDay}>
          <input
            className="input"
            type="date"
            min="1970-01-01"
            max="2099-12-31"
            value={lastDay}
            onChange={({ target }) => change({ lastDay: target.value })}
          />
        </Field>
        {releases.length > 0 && (
          <Field label={messages.idsOf} hint={columns.release && messages.unlessNamed}>
            <Select
              label={messages.idsOf}
              value={release}
              options={[
                ...releases.map((value, at) => ({
                  value,
                  label: (at === 0 ? messages.shipped : messages.earlier)({ value }),
                })),
                { value: TODAY, label: messages.today },
              ]}
              onChange={(value) => change({ release: value })}
            />
          </Field>
        )}
      </div>
      {objection && <Notice tone="warning">{t(objection)}</Notice>}
      <FileFailure failure={work.failure} />
      {reading && <Outcome reading={reading} />}
    </Dialog>
  );
}

/** Asks for a log, reads it, and shows it in the lab. */
export async function chooseAndReadLog(): Promise<void> {
  const [file] = await pickFiles(EXTENSIONS);
  if (!file) return;
  const record = await host.call('readShipped', { folder: useProjectStore.getState().folder ?? '' });
  const source = { file, record };
  const start = await runJob(previewLogJob, source);
  const kept = await openDialog<Kept>((close) => <LogDialog {...{ source, start, close }} />);
  if (!kept) return;
  await edit(messages.title, (project) => keepObservation(project, kept.key, kept.reading, kept.name));
  useShown.setState({ observation: kept.key }, true);
  openLab({ view: 'real' });
}
