import { Circle, CircleCheck } from 'lucide-react';
import { formatDuration } from '#core/base/text/format.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { runJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { incomeCurveJob } from '#renderer/parts/preview/preview.job.ts';
import { messages } from './messages.ts';
import { nameOf, type Session } from './session.ts';

/** Of a longer ladder, the part that the player is on is shown. */
const MOST_RUNGS = 6;

async function enterAs(session: Session, policy: string): Promise<void> {
  const slot = session.game.slot.key;
  const { carry } = await runJob(incomeCurveJob, { slot, policy });
  if (session.game.slot.key === slot) session.enterWith(carry);
}

/** The deadline and the ladder, while an event is played. */
export function EventPanel({ session }: { session: Session }) {
  const { pack, occurrence, eventSecondsLeft, player } = session;
  if (!occurrence) return null;
  const { key, rungs, slotsCompleted, stars } = occurrence;
  const name = nameOf(pack, 'events', key);
  const ladder = pack.rows('rungs').filter(({ event }) => event === key);
  const first = Math.max(0, Math.min(rungs.length - 1, ladder.length - MOST_RUNGS));
  return (
    <section className="play-panel card" aria-label={name}>
      <div className="row">
        <strong className="clip grow">{name}</strong>
        <span className={eventSecondsLeft > 0 ? 'muted' : 'warning-text'}>
          {t(
            eventSecondsLeft > 0
              ? messages.timeLeft({ time: formatDuration(Math.ceil(eventSecondsLeft)) })
              : messages.eventOver,
          )}
        </span>
      </div>
      <ul>
        {ladder.slice(first, first + MOST_RUNGS).map((rung) => {
          const isReached = rungs.includes(rung.key);
          const [words, have, count] =
            rung.slots === null
              ? [messages.starsOf, stars, Number(rung.stars)]
              : [messages.slotsOf, slotsCompleted, Number(rung.slots)];
          const Icon = isReached ? CircleCheck : Circle;
          return (
            <li key={rung.key} className={`row ${isReached ? 'good-text' : ''}`}>
              <Icon size={13} aria-hidden />
              <span className="clip grow">{nameOf(pack, 'rungs', rung.key)}</span>
              <span className="number">{t(words({ have: Math.min(have, count), count }))}</span>
            </li>
          );
        })}
      </ul>
      {player && (
        <Button variant="link" onClick={() => enterAs(session, player.key).catch(reportError)}>
          {t(messages.enterAs({ name: nameOfRow(getResolver(), 'policies', player.key) }))}
        </Button>
      )}
      <Button variant="link" onClick={() => session.leaveEvent()}>
        {t(messages.backToCampaign)}
      </Button>
    </section>
  );
}
