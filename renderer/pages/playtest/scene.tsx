import { memo } from 'react';
import type { Plan, Thing } from '#core/game/layout/plan.ts';
import type { StationView } from '#core/runtime/index.ts';
import { seriesColor } from '#renderer/base/charts/chart-types.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';
import type { Session } from './session.ts';
import { findPosition, type Position, type Stage } from './stage.ts';

// The picture is a function of the time, so it has no state to drift from the game's.

const MARGIN = 1.7;
const MAX_WORKERS_A_STATION = 3;
const MAX_QUEUE_SHOWN = 12;
const VISIT_SECONDS = 11;
export const POP_SECONDS = 0.9;

/** Words that rise from a place and fade. */
export interface Pop {
  readonly id: number;
  readonly at: Position;
  readonly words: string;
  readonly wallSeconds: number;
}

export const centreOf = ({ x, y, width, height }: Thing): Position => [x + width / 2, y + height / 2];
const moveTo = ([x, y]: Position) => `translate(${x} ${y})`;
const count = (length: number) => Array.from({ length }, (_, at) => at);
/** Spreads whole numbers evenly over 0 to 1, so that nobody moves in step. */
const scatter = (at: number) => (at * 0.618034) % 1;
/** Goes out from 0 to 1, stays, and comes back. `leg` is each walk's share of the whole. */
const thereAndBack = (phase: number, leg: number) => Math.min(phase, 1 - phase) / leg;

const Room = memo(({ plan }: { plan: Plan }) =>
  plan.things.map(({ kind, key, x, y, width, height, zone, wall }) => {
    const look = kind === 'area' ? plan.zones.find((each) => each.key === zone)?.kind : wall;
    const inset = { spot: 0.3, seat: 0.2, table: 0.06, pad: 0.06 }[kind as string] ?? 0;
    const box = { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset };
    return <rect key={`${kind} ${key}`} className={`play-${kind} is-${look}`} {...box} rx={inset > 0 ? 0.2 : 0} />;
  }),
);

function Person({ at, look, color, dish }: { at: Position; look: string; color?: string; dish?: string }) {
  return (
    <g transform={moveTo(at)} className={`play-person ${look}`}>
      <ellipse cy={0.1} rx={0.32} ry={0.27} style={{ fill: color }} />
      <circle cy={-0.18} r={0.18} className="play-head" />
      {look === 'worker' && <rect x={-0.15} y={-0.5} width={0.3} height={0.24} rx={0.09} className="play-hat" />}
      {dish && <circle cx={0.34} cy={-0.04} r={0.14} className="play-dish" style={{ fill: dish }} />}
    </g>
  );
}

function StationAtWork({
  stage,
  station,
  index,
  seconds,
  guests,
}: {
  stage: Stage;
  station: StationView;
  index: number;
  seconds: number;
  /** How many of the places have a customer. */
  guests: number;
}) {
  const [pad, ways = []] = [stage.pads[index], stage.deliveries[index]];
  if (!pad || station.level === 0) return null;
  const color = seriesColor(index);
  const radius = Math.min(pad.width, pad.height) * 0.34;
  const rounds = seconds / Math.min(12, Math.max(3, station.cycleSeconds)) + scatter(index);
  const workers = Math.min(station.cookers, MAX_WORKERS_A_STATION);
  return (
    <>
      <rect
        x={pad.x + 0.03}
        y={pad.y + 0.03}
        width={pad.width - 0.06}
        height={pad.height - 0.06}
        rx={0.2}
        style={{ fill: color }}
      />
      <g transform={moveTo(centreOf(pad))}>
        <circle r={radius} className="play-pan" />
        <circle
          r={radius}
          className="play-timer"
          pathLength={1}
          strokeDasharray={`${(rounds * workers) % 1} 1`}
          transform="rotate(-90)"
        />
        <text className="play-level" fontSize={radius * 0.85}>
          {station.maxLevel > 1 ? station.level : `×${station.cookers}`}
        </text>
      </g>
      {count(workers).map((worker) => {
        const round = rounds + worker / workers;
        const way = ways[(Math.floor(round) + index + worker) % guests];
        const phase = round % 1;
        const dish = phase > 0.06 && phase < 0.5 ? color : undefined;
        return (
          way && (
            <Person key={worker} at={findPosition(way, thereAndBack(phase, 0.42) - 0.14)} look="worker" dish={dish} />
          )
        );
      })}
    </>
  );
}

export function Scene({ session, stage, pops }: { session: Session; stage: Stage; pops: readonly Pop[] }) {
  const { game, sceneSeconds, wallSeconds } = session;
  const { width, height } = stage.plan;
  const { traffic, capacity, sales } = game.flow;
  // The queue drains when the kitchen outgrows traffic, and fills as traffic settles.
  const surplus = session.pack.settings.traffic
    ? (traffic / capacity - 1) / ((session.pack.settings.trafficFactor as number) - 1)
    : 1;
  const queue = Math.round(Math.min(game.queuePlaces, MAX_QUEUE_SHOWN) * Math.min(1, Math.max(0, surplus)));
  const guests = stage.arrivals.slice(0, Math.ceil(sales * VISIT_SECONDS));
  return (
    <svg viewBox={`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`} aria-hidden>
      <Room plan={stage.plan} />
      {game.stations.map((station, index) => (
        <StationAtWork
          key={station.key}
          stage={stage}
          station={station}
          index={index}
          seconds={sceneSeconds}
          guests={guests.length}
        />
      ))}
      {count(guests.length).map((guest) => {
        const visits = sceneSeconds / VISIT_SECONDS + scatter(guest);
        const at = findPosition(guests[guest] ?? [], thereAndBack(visits % 1, 0.22));
        const dish = visits % 1 > 0.5 ? 'var(--series-1)' : undefined;
        return <Person key={guest} at={at} look="guest" color={seriesColor(guest + Math.floor(visits))} dish={dish} />;
      })}
      {count(queue).map((place) => {
        const [x, y] = stage.queueAt(place + 1);
        return (
          <Person
            key={place}
            at={[x, y + 0.04 * Math.sin(sceneSeconds * 4 + place)]}
            look="guest"
            color={seriesColor(place + 2)}
          />
        );
      })}
      {session.isVipWaiting && (
        <g transform={`${moveTo(stage.queueAt(-1))} scale(${1.25 + 0.06 * Math.sin(wallSeconds * 5)})`}>
          <Person at={[0, 0]} look="vip" />
          <path className="play-crown" d="M-.2 -.3v-.28l.11 .12l.09 -.17l.09 .17l.11 -.12v.28z" />
          <text className="play-pop" y={0.62} fontSize={0.32}>
            {t(messages.vip)}
          </text>
        </g>
      )}
      {pops.map(({ id, at: [x, y], words, wallSeconds: start }) => {
        const age = Math.min(1, (wallSeconds - start) / POP_SECONDS);
        return (
          <g key={id} opacity={1 - age * age}>
            <circle cx={x} cy={y} r={0.4 + age} className="play-ripple" />
            <text className="play-pop" x={x} y={y - 0.6 - age} fontSize={Math.max(0.5, width / 36)}>
              {words}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
