import { PlayerIndex } from './player-index.ts';

const BLOCK_ROWS = 1 << 16;

/** Some rows of a log, column by column. */
interface Block {
  readonly players: Int32Array;
  readonly slots: Int32Array;
  readonly timesMs: Float64Array;
}

/** Each player's rows together. Those of player `p` run from `starts[p]` up to `starts[p + 1]`. */
export interface GroupedEntries {
  readonly starts: Int32Array;
  readonly slots: Int32Array;
  readonly timesMs: Float64Array;
}

/** Who entered which slot when, in 16 bytes a row. No total can be known before the last row, as they have no order. */
export class Entries {
  readonly index = new PlayerIndex();
  /** The time of each player's last row, whatever slot it names. */
  readonly lastMs: number[] = [];
  firstMs = Number.POSITIVE_INFINITY;
  endMs = 0;
  count = 0;
  private blocks: Block[] = [];

  /** Notes that a player was in the game, and gives their number. */
  see(id: string, timeMs: number): number {
    const player = this.index.find(id);
    if (player === this.lastMs.length || timeMs > (this.lastMs[player] as number)) this.lastMs[player] = timeMs;
    if (timeMs < this.firstMs) this.firstMs = timeMs;
    if (timeMs > this.endMs) this.endMs = timeMs;
    return player;
  }

  add(player: number, slot: number, timeMs: number): void {
    const at = this.count++ % BLOCK_ROWS;
    if (at === 0)
      this.blocks.push({
        players: new Int32Array(BLOCK_ROWS),
        slots: new Int32Array(BLOCK_ROWS),
        timesMs: new Float64Array(BLOCK_ROWS),
      });
    const block = this.blocks[this.blocks.length - 1] as Block;
    block.players[at] = player;
    block.slots[at] = slot;
    block.timesMs[at] = timeMs;
  }

  /** Sorts the rows by counting, and lets go of them. */
  groupByPlayer(): GroupedEntries {
    const { blocks, count } = this;
    this.blocks = [];
    const sizeOf = (block: number) => Math.min(BLOCK_ROWS, count - block * BLOCK_ROWS);
    const starts = new Int32Array(this.index.count + 1);
    for (const [block, { players }] of blocks.entries())
      for (let at = sizeOf(block) - 1; at >= 0; at--) (starts[players[at] as number] as number)++;
    for (let player = 1; player < starts.length; player++) (starts[player] as number) += starts[player - 1] as number;
    const [slots, timesMs] = [new Int32Array(count), new Float64Array(count)];
    for (const [block, rows] of blocks.entries())
      for (let at = sizeOf(block) - 1; at >= 0; at--) {
        const place = --(starts[rows.players[at] as number] as number);
        slots[place] = rows.slots[at] as number;
        timesMs[place] = rows.timesMs[at] as number;
      }
    return { starts, slots, timesMs };
  }
}

const MIXED = 1 << 16;

/** Each player's cohort, or their variant: that of their earliest row which has one. Number 0 is none. */
export class Labels {
  readonly names = [''];
  /** How many players have rows under more than one. */
  mixedPlayers = 0;
  private readonly numbers = new Map<string, number>();
  private readonly held: number[] = [];
  private readonly sinceMs: number[] = [];

  of(player: number): number {
    return (this.held[player] ?? 0) & ~MIXED;
  }

  note(player: number, name: string, timeMs: number): void {
    const { held, sinceMs, names } = this;
    let number = this.numbers.get(name);
    if (number === undefined) {
      number = names.push(name) - 1;
      this.numbers.set(name, number);
    }
    while (held.length <= player) {
      held.push(0);
      sinceMs.push(Number.POSITIVE_INFINITY);
    }
    const [before, since] = [this.of(player), sinceMs[player] as number];
    if (before !== 0 && before !== number && (held[player] as number) < MIXED) {
      (held[player] as number) |= MIXED;
      this.mixedPlayers++;
    }
    // A tie goes by name, so that the order of the rows never matters.
    if (timeMs < since || (timeMs === since && name < (names[before] as string))) {
      held[player] = ((held[player] as number) & MIXED) | number;
      sinceMs[player] = timeMs;
    }
  }
}
