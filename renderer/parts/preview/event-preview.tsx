import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { defineMessages } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { DAY_SECONDS } from '#core/game/economy/policy-tables.ts';
import { FailureNotice, Section, Stat } from '#renderer/base/controls/layout.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { describeTimeChange } from './changes.ts';
import { firstOccurrencesJob } from './event.job.ts';

const messages = defineMessages({
  entered: ['First entered on day {day}, at level {level}.', '首次参加于第 {day} 天，当时 {level} 级。'],
  rungs: ['Rungs in time', '按时达成档位'],
  someOf: ['{reached} of {count}', '{reached} / {count}'],
  before: ['was {count}', '原为 {count}'],
  reachedAfter: ['This slot after', '到达本关用时'],
  notInTime: ['not in time', '来不及'],
  rung: ['Rung', '档位'],
  time: ['Reached after', '达成用时'],
});

/** In the place of the campaign, for a slot that is in an event: how its first occurrence goes. */
export function EventPreview({ event, slot, policy }: { event: string; slot: string; policy: string }) {
  const resolver = useResolver();
  const { now, old, isBusy } = useCompared(firstOccurrencesJob, { policy }, 'ghost');
  const [{ value, failure } = {}, before] = [
    now?.find(({ key }) => key === event),
    old?.find(({ key }) => key === event)?.value,
  ];
  const [start, startBefore] = [value, before].map((each) => each?.slots.find(({ key }) => key === slot)?.startSeconds);
  const facts = value && { day: value.startSeconds / DAY_SECONDS, level: formatAmount(value.playerLevel) };
  return (
    <Section title={nameOfRow(resolver, 'events', event)} description={facts && messages.entered(facts)}>
      {failure && <FailureNotice failure={failure} />}
      {value && (
        <dl className="stats preview-stats" aria-busy={isBusy}>
          <Stat
            label={messages.rungs}
            value={messages.someOf({ reached: value.rungs.length, count: value.rungCount })}
            change={
              before && before.rungs.length !== value.rungs.length
                ? messages.before({ count: before.rungs.length })
                : undefined
            }
            address={addressOf('events', event)}
          />
          <Stat
            label={messages.reachedAfter}
            value={start === undefined ? messages.notInTime : formatDuration(start)}
            change={start === undefined ? undefined : describeTimeChange(start, startBefore)}
          />
        </dl>
      )}
      {value && value.rungCount > 0 && (
        <table className="report">
          <thead>
            <tr>
              <th>{t(messages.rung)}</th>
              <th className="number">{t(messages.time)}</th>
            </tr>
          </thead>
          <tbody>
            {[...new Set(resolver.keys('rungs', event))].map((key) => {
              const seconds = value.rungs.find((rung) => rung.key === key)?.seconds;
              return (
                <tr key={key}>
                  <th scope="row">{nameOfRow(resolver, 'rungs', key)}</th>
                  <td className={`number ${seconds === undefined ? 'muted' : ''}`}>
                    {t(seconds === undefined ? messages.notInTime : formatDuration(seconds))}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </Section>
  );
}
