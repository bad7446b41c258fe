import { Climb, type ClimbState, type Pay } from './event-climb.ts';
import { readEvents } from './event-pack.ts';
import type { EventState } from './event-progress.ts';
import { type EventEconomy, findNextStart, findRunningStart } from './event-rules.ts';
import type { Game } from './game.ts';
import type { Pack } from './pack.ts';
import type { SlotProgress } from './slot-progress.ts';

/** An occurrence of an event, which the player is in. It is a snapshot, but for `game`. */
export interface Occurrence {
  /** Of the event. */
  readonly key: string;
  readonly startSeconds: number;
  readonly endSeconds: number;
  /** Plays its restaurants. It has coins of its own, and the campaign's wallet, items and save. */
  readonly game: Game;
  readonly slotsCompleted: number;
  readonly stars: number;
  /** The keys of those that have been reached and paid, in that order. */
  readonly rungs: readonly string[];
}

/** What events ask of the campaign's game. */
export interface EventHost {
  readonly pay: Pay;
  describeEntrant(event: EventEconomy): ClimbState['entrant'];
  /** A game in the event's restaurants: from where a save left off, or else from the first. */
  open(climb: Climb, saved: SlotProgress | undefined): Game;
  saveSlot(game: Game): SlotProgress;
}

/** Which occurrences a player has met, and those that they are in. */
export class EventBook {
  private readonly pack: Pack;
  private readonly host: EventHost;
  /** By event, the start of the last occurrence that the player met, whether or not they could enter. */
  private readonly starts = new Map<string, number>();
  private readonly running = new Map<string, { readonly climb: Climb; readonly game: Game }>();

  constructor(pack: Pack, host: EventHost) {
    this.pack = pack;
    this.host = host;
  }

  restore(states: Readonly<Record<string, EventState>>): void {
    for (const event of readEvents(this.pack).events) {
      if (!Object.hasOwn(states, event.key)) continue;
      const { startSeconds, play } = states[event.key] as EventState;
      this.starts.set(event.key, startSeconds);
      if (!play) continue;
      const climb = new Climb(this.pack, event, play, this.host.pay);
      this.running.set(event.key, { climb, game: this.host.open(climb, play) });
    }
  }

  save(): Record<string, EventState> {
    const states = Array.from(this.starts, ([key, startSeconds]): [string, EventState] => {
      const run = this.running.get(key);
      return [key, { startSeconds, play: run ? { ...this.host.saveSlot(run.game), ...run.climb.save() } : null }];
    });
    return Object.fromEntries(states);
  }

  /** Ends the occurrences whose time is up, enters those that have started, and gives those that run, in row order. */
  update(clockSeconds: number): Occurrence[] {
    const { events } = readEvents(this.pack);
    // All are met before any pays, so that one event's prize is no part of what a player brings to another.
    const met = events.flatMap((event) => this.meet(event, clockSeconds) ?? []);
    for (const climb of met) this.running.set(climb.event.key, { climb, game: this.host.open(climb, undefined) });
    return events.flatMap(({ key, durationSeconds }): Occurrence[] => {
      const run = this.running.get(key);
      if (!run) return [];
      // A new release may have a rung that the player has passed already.
      run.climb.claimRungs();
      const { slotsCompleted, stars, rungs } = run.climb;
      const startSeconds = this.starts.get(key) as number;
      const endSeconds = startSeconds + durationSeconds;
      return [{ key, startSeconds, endSeconds, game: run.game, slotsCompleted, stars, rungs: [...rungs] }];
    });
  }

  findNextStart(key: string, clockSeconds: number): number {
    const event = readEvents(this.pack).events.find((each) => each.key === key);
    return event ? findNextStart(event, clockSeconds) : Number.POSITIVE_INFINITY;
  }

  /** A day, an advert or a payment counts in each event that still has a slot to play. */
  trigger(trigger: string, times: number): void {
    for (const { key, slots } of readEvents(this.pack).events) {
      const climb = this.running.get(key)?.climb;
      if (climb && climb.slotsCompleted < slots.length) climb.trigger(trigger, times);
    }
  }

  listGames(): Game[] {
    return Array.from(this.running.values(), ({ game }) => game);
  }

  /** Gives the climb of an occurrence that is new and open. A clock that is put back brings no old one round again. */
  private meet(event: EventEconomy, clockSeconds: number): Climb | undefined {
    const last = this.starts.get(event.key) ?? -1;
    const start = findRunningStart(event, clockSeconds) ?? -1;
    const run = this.running.get(event.key);
    if (run && (start > last || clockSeconds >= last + event.durationSeconds)) {
      run.climb.isOver = true;
      this.running.delete(event.key);
    }
    if (start <= last) return undefined;
    this.starts.set(event.key, start);
    const state = { entrant: this.host.describeEntrant(event), stars: 0, rungs: [] };
    const climb = new Climb(this.pack, event, state, this.host.pay);
    return event.slots.length > 0 && climb.isOpen(event.gate) ? climb : undefined;
  }
}
