import { createRandom } from '#core/base/math/random.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listSlotsInPlayOrder } from '../../progression/slot-view.ts';
import { simulateCampaign } from '../../simulation/campaign.ts';
import { type Habits, setHabits } from '../fit-player.ts';
import { previewLog } from '../log/columns.ts';
import { gunzipPortably } from '../log/log-text.ts';
import { type LogOptions, readLog } from '../read-log.ts';
import { guessLogColumns } from '../slot-ids.ts';

const DAY_MS = 86_400_000;
export const LAUNCH_MS = Date.UTC(2025, 2, 3);

export interface Population {
  readonly players: number;
  /** Each player has this policy's buyer and items, and about these habits. */
  readonly policy: string;
  readonly habits: Habits;
  /** How far a player's visits may be longer or shorter, as a share. */
  readonly spread?: number;
  /** A player leaves at a wait of more play time than this, give or take half. */
  readonly patienceSeconds?: number;
  /** The chance of leaving in any slot for no reason. */
  readonly drift?: number;
  /** The ID of a slot that a further share of players leaves. */
  readonly wall?: { readonly id: number; readonly leaving: number };
  /** Players start over so many days, and the log covers so many. */
  readonly arrivalDays?: number;
  readonly logDays?: number;
  readonly seed?: number;
}

export interface LogRow {
  readonly player: string;
  readonly slot: number;
  readonly time: number;
  readonly cohort: string;
}

/** The log of a simulated population, in order of time. The simulator plays every player. */
export function simulatePopulation(project: Project, population: Population): LogRow[] {
  const { players, policy, habits, spread = 0.15, patienceSeconds = Infinity, drift = 0.02 } = population;
  const { arrivalDays = 14, logDays = 365, seed = 1, wall } = population;
  const resolver = new Resolver(project);
  const campaign = new Set(listSlotsInPlayOrder(resolver));
  const rows: LogRow[] = [];
  for (let number = 0; number < players; number++) {
    const random = createRandom(seed, number);
    const vary = (value: number, by: number) => value * (1 + by * (2 * random() - 1));
    const own = {
      ...habits,
      visitSeconds: Math.round(vary(habits.visitSeconds, spread)),
      visitsPerDay: Math.round(vary(habits.visitsPerDay, spread)),
      spanSeconds: vary(habits.spanSeconds, spread / 3),
    };
    resolver.update(setHabits(project, policy, own));
    const [day, patience] = [random() * arrivalDays, vary(patienceSeconds, 0.5)];
    const [player, cohort] = [`sim-${seed}-${number}`, `week ${Math.floor(day / 7) + 1}`];
    for (const run of simulateCampaign(resolver, { policy }).slots.filter(({ key }) => campaign.has(key))) {
      const time = Math.round(LAUNCH_MS + day * DAY_MS + run.startSeconds * 1000);
      if (time > LAUNCH_MS + logDays * DAY_MS) break;
      rows.push({ player, slot: run.id, time, cohort });
      if (random() < drift + (run.id === wall?.id ? wall.leaving : 0) || run.longestWaitSeconds > patience) break;
    }
  }
  return rows.sort((a, b) => a.time - b.time);
}

export function printCsv(rows: readonly LogRow[]): string {
  const lines = rows.map(({ player, slot, time, cohort }) => [player, slot, new Date(time).toISOString(), cohort]);
  return `player_id,slot_id,event_time,cohort\n${lines.join('\n')}\n`;
}

export function logFileOf(content: string | Uint8Array, pieceBytes = 65_536) {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return {
    name: 'players.log',
    bytes: bytes.length,
    gunzip: gunzipPortably,
    async *read() {
      for (let at = 0; at < bytes.length; at += pieceBytes) yield bytes.subarray(at, at + pieceBytes);
    },
  };
}

/** Reads a log with the columns that are guessed. */
export async function readGuessed(project: Project, content: string | Uint8Array, options: Partial<LogOptions> = {}) {
  const [resolver, file] = [new Resolver(project), logFileOf(content)];
  const preview = await previewLog(file);
  const columns = guessLogColumns(resolver, preview, options.shipped);
  return readLog(resolver, file, { preview, columns, ...options });
}
