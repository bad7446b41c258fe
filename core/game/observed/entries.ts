import { CellIndex, writeHash } from './log/cell-index.ts';
import type { Cell } from './log/cells.ts';

const BLOCK_ROWS = 1 << 16;
const LABEL_BITS = 6;
const LABEL_MASK = (1 << LABEL_BITS) - 1;

/** A row's slot, cohort and variant in one number. A slot below 0 is none of the campaign's, and a label of 0 is none. */
export const toTag = (slot: number, cohort: number, variant: number) =>
  (((slot << LABEL_BITS) | cohort) << LABEL_BITS) | variant;
export const slotOf = (tag: number) => tag >> (2 * LABEL_BITS);
export const cohortOf = (tag: number) => (tag >> LABEL_BITS) & LABEL_MASK;
export const variantOf = (tag: number) => tag & LABEL_MASK;

/** Some rows of a log, column by column. */
interface Block {
  readonly players: Int32Array;
  readonly tags: Int32Array;
  readonly timesMs: Float64Array;
}

/** Each player's rows together. Those of player `p` run from `starts[p]` up to `starts[p + 1]`. */
export interface GroupedEntries {
  readonly starts: Int32Array;
  readonly tags: Int32Array;
  readonly timesMs: Float64Array;
}

/** Who entered which slot when, in 16 bytes a row. Nothing can be added up before the last row, as they have no order. */
export class Entries {
  firstMs = Number.POSITIVE_INFINITY;
  endMs = Number.NEGATIVE_INFINITY;
  private count = 0;
  private blocks: Block[] = [];
  private readonly players = new CellIndex();
  /** Of the players of the last block. */
  private readonly hashes = new Int32Array(2 * BLOCK_ROWS);

  add(player: Cell, tag: number, timeMs: number): void {
    const at = this.count++ % BLOCK_ROWS;
    if (at === 0)
      this.blocks.push({
        players: new Int32Array(BLOCK_ROWS),
        tags: new Int32Array(BLOCK_ROWS),
        timesMs: new Float64Array(BLOCK_ROWS),
      });
    const block = this.blocks[this.blocks.length - 1] as Block;
    writeHash(player, this.hashes, at);
    if (at === BLOCK_ROWS - 1) this.numberPlayers(BLOCK_ROWS);
    block.tags[at] = tag;
    block.timesMs[at] = timeMs;
    if (timeMs < this.firstMs) this.firstMs = timeMs;
    if (timeMs > this.endMs) this.endMs = timeMs;
  }

  /** Each look-up waits for memory. Done together, they wait at the same time. */
  private numberPlayers(rows: number): void {
    const numbers = this.blocks.at(-1)?.players as Int32Array;
    for (let at = 0; at < rows; at++) numbers[at] = this.players.find(this.hashes, at);
  }

  /** Sorts the rows by counting, and lets go of them. */
  groupByPlayer(): GroupedEntries {
    this.numberPlayers(this.count % BLOCK_ROWS);
    const { blocks, count } = this;
    this.blocks = [];
    const sizeOf = (block: number) => Math.min(BLOCK_ROWS, count - block * BLOCK_ROWS);
    const starts = new Int32Array(this.players.count + 1);
    blocks.forEach(({ players }, block) => {
      for (let at = sizeOf(block) - 1; at >= 0; at--) (starts[players[at] as number] as number)++;
    });
    for (let player = 1; player < starts.length; player++) (starts[player] as number) += starts[player - 1] as number;
    const grouped = { starts, tags: new Int32Array(count), timesMs: new Float64Array(count) };
    blocks.forEach(({ players, tags, timesMs }, block) => {
      for (let at = sizeOf(block) - 1; at >= 0; at--) {
        const place = --(starts[players[at] as number] as number);
        grouped.tags[place] = tags[at] as number;
        grouped.timesMs[place] = timesMs[at] as number;
      }
    });
    return grouped;
  }
}

/** A log's cohorts, or its variants, numbered from 1. Spellings that differ only in case or in Unicode form are one. */
export class Labels {
  readonly names = [''];
  /** How many players have rows under more than one. */
  mixedPlayers = 0;
  private readonly folded = [''];
  private readonly readTag: (tag: number) => number;

  constructor(readTag: (tag: number) => number) {
    this.readTag = readTag;
  }

  add(written: string): number {
    const name = written.normalize('NFKC');
    if (!this.folded.includes(name.toLowerCase())) this.folded.push(name.toLowerCase());
    const number = this.folded.indexOf(name.toLowerCase());
    if (name > (this.names[number] ?? '')) this.names[number] = name;
    return number;
  }

  /** That of the player's earliest row which has one. A tie goes by name, so that the order of the rows never matters. */
  findFirst({ starts, tags, timesMs }: GroupedEntries, player: number): number {
    const { names } = this;
    if (names.length === 1) return 0;
    let first = 0;
    let sinceMs = Number.POSITIVE_INFINITY;
    let isMixed = false;
    for (let row = starts[player] as number; row < (starts[player + 1] as number); row++) {
      const label = this.readTag(tags[row] as number);
      const timeMs = timesMs[row] as number;
      if (label === 0) continue;
      isMixed ||= first !== 0 && first !== label;
      if (timeMs > sinceMs || (timeMs === sinceMs && (names[label] as string) >= (names[first] as string))) continue;
      first = label;
      sinceMs = timeMs;
    }
    if (isMixed) this.mixedPlayers++;
    return first;
  }
}
