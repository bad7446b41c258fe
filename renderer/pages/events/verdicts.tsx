import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import type { Outcome } from '#core/game/events/outlook.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { dayOf, type Entrant } from './entrants.ts';
import { messages } from './messages.ts';

/** A longer ladder is drawn as one bar. */
const MOST_PIPS = 12;

function Climb({ outcome, count, color }: { outcome: Outcome; count: number; color: string }) {
  const { rungs, playerLevel, slotsCompleted, stars } = outcome;
  const pips = count > MOST_PIPS ? 1 : count;
  const facts = { day: dayOf(outcome), level: formatAmount(playerLevel) };
  return (
    <div className="event-climb" title={t(messages.won({ slots: slotsCompleted, stars }))}>
      <span className="event-pips" aria-hidden>
        {Array.from({ length: pips }, (_, at) => at).map((at) => (
          <span key={at}>
            <span
              style={{
                background: color,
                width: `${100 * Math.max(0, Math.min(1, (rungs.length * pips) / count - at))}%`,
              }}
            />
          </span>
        ))}
      </span>
      <strong>{t(messages.someOf({ reached: rungs.length, count }))}</strong>
      <span className="muted">{t((outcome.isAfterCampaign ? messages.dayAfter : messages.dayAndLevel)(facts))}</span>
    </div>
  );
}

function Verdict({ entered, count }: { entered: readonly Outcome[]; count: number }) {
  const finished = entered.filter(({ rungs }) => rungs.length === count);
  const [first] = finished;
  if (!first) return <span className="warning-text">{t(messages.neverFinishes)}</span>;
  const facts = { time: formatDuration(first.rungs.at(-1)?.seconds ?? 0), day: dayOf(first) };
  return (
    <span className="good-text">
      {t((first === entered[0] ? messages.finishesAtOnce : messages.finishesLater)(facts))}
    </span>
  );
}

/** How far each player climbs by the deadline, the first time and the last. */
export function Verdicts({ entrants, count }: { entrants: readonly Entrant[]; count: number }) {
  const isRepeated = entrants.some(({ entered }) => entered.length > 1);
  return (
    <table className="report event-verdicts" aria-label={t(messages.canFinish)}>
      <thead>
        <tr>
          <th>{t(messages.player)}</th>
          <th>{t(messages.firstOccurrence)}</th>
          {isRepeated && <th>{t(messages.lastOccurrence)}</th>}
          <th>{t(messages.finishes)}</th>
        </tr>
      </thead>
      <tbody>
        {entrants.map(({ key, label, color, entered }) => (
          <tr key={key}>
            <th scope="row">{label}</th>
            {(isRepeated ? [0, -1] : [0]).map((at) => {
              const outcome = entered.at(at);
              return <td key={at}>{outcome ? <Climb {...{ outcome, count, color }} /> : '–'}</td>;
            })}
            <td>
              {entered.length > 0 ? (
                <Verdict entered={entered} count={count} />
              ) : (
                <span className="muted">{t(messages.neverEnters)}</span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
