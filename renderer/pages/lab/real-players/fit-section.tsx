import { WandSparkles } from 'lucide-react';
import { formatDuration, formatPercent } from '#core/base/text/format.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { nameSlotInCity } from '#core/game/lab/names.ts';
import { addFittedPlayer, describeHabits, type PlayerFit } from '#core/game/observed/fit-player.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { FailureNotice, Notice, Section, Stat } from '#renderer/base/controls/layout.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { Figure, Report, useFirst } from '#renderer/parts/preview/parts.tsx';
import { messages as labMessages } from '../messages.ts';
import { choose, usePlayers } from '../store.ts';
import { messages } from './messages.ts';
import { type FitInput, fitPlayerJob } from './real-players.job.ts';
import { useShown } from './store.ts';
import { useWork } from './use-work.ts';

const NUMBERS = [messages.realMedian, messages.fittedPlayer, messages.error];
const POOR_FIT = 0.25;

const formatError = (share: number) => `${share >= 0.0005 ? '+' : ''}${formatPercent(Math.round(share * 1000) / 1000)}`;

function Proposal({ fit: { base, habits, fitted, unseen, slots } }: { fit: PlayerFit }) {
  const resolver = useResolver();
  const [shown, more] = useFirst(
    slots.filter(({ isUnseen }) => isUnseen),
    6,
  );
  return (
    <>
      <p>
        <strong>{t(describeHabits(habits))}</strong>
        <br />
        <span className="muted">{t(messages.otherwiseAs({ name: nameOfRow(resolver, 'policies', base) }))}</span>
      </p>
      <dl className="stats">
        {[unseen, fitted].map((error) => (
          <Stat
            key={String(error === unseen)}
            label={(error === unseen ? messages.unseenError : messages.fittedError)({ count: error.slots })}
            value={formatError(error.total)}
            change={messages.typicalError({ share: formatError(error.perSlot).replace('+', '') })}
          />
        ))}
      </dl>
      {!(Math.abs(unseen.total) <= POOR_FIT) && <Notice tone="warning">{t(messages.poorFit)}</Notice>}
      <Report label={messages.unseenSlots} headings={[messages.unseenSlots, ...NUMBERS]} numbers={NUMBERS}>
        {shown.map(({ slot, real, predicted }) => (
          <tr key={slot}>
            <th scope="row">{nameSlotInCity(resolver, slot)}</th>
            <Figure value={formatDuration(real)} exact={real} />
            <Figure value={formatDuration(predicted)} exact={predicted} />
            <Figure value={formatError(predicted / real - 1)} />
          </tr>
        ))}
      </Report>
      {more}
    </>
  );
}

/** Proposes a policy that plays as the players in view do. `name` is theirs. */
export function FitSection({ input, name }: { input: FitInput | undefined; name: string }) {
  const { keys, all } = usePlayers();
  const work = useWork(fitPlayerJob);
  const fit = all.some(({ key }) => key === work.value?.base) ? work.value : undefined;
  const add = async (found: PlayerFit) => {
    const label = t(messages.fittedName({ name }));
    let policy = '';
    const isAdded = await edit(messages.addPlayer, (project) => {
      const added = addFittedPlayer(project, found, label);
      policy = added.key;
      return added.project;
    });
    if (!isAdded) return;
    work.discard();
    choose({ policies: [...keys, policy] });
    useShown.setState({ policy });
    notify(messages.added({ name: label }));
  };
  const actions = (
    <>
      <JobProgress label={labMessages.playing} jobs={[{ ...work, value: undefined }]} worker={work.worker} />
      {fit ? (
        <>
          <Button onClick={work.discard}>{t(messages.discard)}</Button>
          <Button variant="primary" onClick={() => add(fit)}>
            {t(messages.addPlayer)}
          </Button>
        </>
      ) : (
        <Button icon={WandSparkles} disabled={!input || work.isPending} onClick={() => input && work.start(input)}>
          {t(messages.fit)}
        </Button>
      )}
    </>
  );
  return (
    <Section title={messages.fit} description={messages.fitHint} actions={actions}>
      {work.failure && <FailureNotice failure={work.failure} />}
      {fit && <Proposal fit={fit} />}
    </Section>
  );
}
