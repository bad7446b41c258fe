import { scaleLinear } from 'd3-scale';
import { useState } from 'react';
import { formatDuration } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { DAY_SECONDS } from '#core/game/economy/policy-tables.ts';
import type { Outcome } from '#core/game/events/outlook.ts';
import { events } from '#core/game/progression/event-tables.ts';
import { listEvents } from '#core/game/progression/slot-view.ts';
import { Button, Segmented } from '#renderer/base/controls/buttons.tsx';
import { Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { select } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { PolicyPicker } from '#renderer/parts/preview/pickers.tsx';
import { usePolicy } from '#renderer/parts/preview/store.ts';
import { dayOf } from './entrants.ts';
import type { PlayerOutlook } from './events.job.ts';
import { messages } from './messages.ts';

const SPANS = [28, 91, 365];
const WEEK_DAYS = 7;
/** More than these would be thinner than a pixel, so only every few are drawn. */
const MOST_BARS = 400;

/** A stretch of days as its place in a lane. */
function place(fromDay: number, toDay: number, days: number) {
  return { left: `${(100 * fromDay) / days}%`, width: `${(100 * (Math.min(toDay, days) - fromDay)) / days}%` };
}

function EventLane({ event, outcomes, days }: { event: string; outcomes: readonly Outcome[]; days: number }) {
  const resolver = useResolver();
  const lastsDays = (resolver.value(events, event, 'durationSeconds') ?? 0) / DAY_SECONDS;
  const count = resolver.keys('rungs', event).length;
  const shown = outcomes.filter((outcome) => dayOf(outcome) < days);
  const step = Math.ceil(shown.length / MOST_BARS);
  return shown.map((outcome, at) => {
    if (at % step !== 0) return null;
    const [day, reached] = [dayOf(outcome), outcome.rungs.length];
    const words = outcome.isOpen ? messages.dayReached({ day, reached, count }) : messages.dayLocked({ day });
    const state = !outcome.isOpen ? 'is-locked' : count > 0 && reached === count ? 'is-finished' : '';
    return (
      <div key={day} className={`event-bar ${state}`} style={place(day, day + lastsDays, days)} title={t(words)}>
        <div style={{ height: `${(100 * reached) / Math.max(1, count)}%` }} />
        {outcome.isOpen && count > 0 && <span>{`${reached}/${count}`}</span>}
      </div>
    );
  });
}

/** Every event's occurrences under one player's campaign, each filled as far as they climb. */
export function Calendar({ outlook, chosen }: { outlook: readonly PlayerOutlook[]; chosen: string }) {
  const resolver = useResolver();
  const policy = usePolicy();
  const [span, setSpan] = useState('91');
  const player = outlook.find((each) => each.policy === policy);
  const ends = [
    ...(player?.cities.map(({ endSeconds }) => endSeconds).filter(Number.isFinite) ?? []),
    ...(player?.events ?? []).map(
      ({ key, value }) => (value?.at(-1)?.startSeconds ?? 0) + (resolver.value(events, key, 'durationSeconds') ?? 0),
    ),
  ];
  const allDays = WEEK_DAYS * Math.ceil(ends.reduce((a, b) => Math.max(a, b), 1) / DAY_SECONDS / WEEK_DAYS);
  const spans = SPANS.filter((each) => each < allDays);
  const days = spans.find((each) => String(each) === span) ?? allDays;
  const weeks = scaleLinear([0, days / WEEK_DAYS], [0, 1]).ticks(Math.min(10, days / WEEK_DAYS));
  const ticks =
    days <= 14 ? [...Array(days).keys()] : weeks.map((week) => week * WEEK_DAYS).filter((day) => day < days * 0.97);
  const options = [
    ...spans.map((count) => ({ value: String(count), label: messages.firstDays({ count }) })),
    { value: 'all', label: messages.allDays },
  ];
  return (
    <Section
      title={messages.calendar}
      actions={
        <>
          <ul className="event-key">
            <li>
              <span className="event-bar is-finished">
                <div />
              </span>
              {t(messages.keyFinished)}
            </li>
            <li>
              <span className="event-bar">
                <div style={{ height: '50%' }} />
              </span>
              {t(messages.keyPartly)}
            </li>
            <li>
              <span className="event-bar is-locked" />
              {t(messages.keyLocked)}
            </li>
          </ul>
          {spans.length > 0 && (
            <Segmented
              label={messages.span}
              options={options}
              value={days === allDays ? 'all' : span}
              onChange={setSpan}
            />
          )}
          <PolicyPicker />
        </>
      }
    >
      <div className="event-calendar card">
        <span className="muted">{t(messages.day)}</span>
        <div className="event-lane event-days" aria-hidden>
          {ticks.map((day) => (
            <span key={day} style={{ left: place(day, day, days).left }}>
              {day}
            </span>
          ))}
        </div>
        <span className="muted">{t(messages.campaign)}</span>
        <div className="event-lane">
          {player?.cities.map(({ city, startSeconds, endSeconds }) => {
            const name = nameOfRow(resolver, 'cities', city);
            const times = { city: name, from: formatDuration(startSeconds), to: formatDuration(endSeconds) };
            return (
              startSeconds < days * DAY_SECONDS && (
                <div
                  key={startSeconds}
                  className="event-city"
                  style={place(startSeconds / DAY_SECONDS, endSeconds / DAY_SECONDS, days)}
                  title={Number.isFinite(endSeconds) ? t(messages.citySpan(times)) : name}
                >
                  <span>{name}</span>
                </div>
              )
            );
          })}
        </div>
        {listEvents(resolver).map((key) => (
          <div key={key} className={`event-row ${key === chosen ? 'is-chosen' : ''}`}>
            <Button variant="quiet" aria-pressed={key === chosen} onClick={() => select(addressOf('events', key))}>
              <span className="clip" title={nameOfRow(resolver, 'events', key)}>
                {nameOfRow(resolver, 'events', key)}
              </span>
            </Button>
            <div className="event-lane">
              <EventLane
                event={key}
                days={days}
                outcomes={player?.events.find((each) => each.key === key)?.value ?? []}
              />
            </div>
          </div>
        ))}
      </div>
    </Section>
  );
}
