import { hasColumn } from '#core/engine/formula/evaluate.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import { type Project, rowsOf } from '#core/engine/project/project.ts';
import { isInput } from '#core/engine/references/mentions.ts';
import { spellRow } from '#core/engine/references/respell.ts';
import { type Schema, schemaOf } from '#core/engine/systems/schema.ts';
import { type Area, heightOf, listSpots, nameArea, nameSpot, type Spot, widthOf } from './areas.ts';
import { BLANK, binary, type Code, call, fromPosition, literal, piece } from './code.ts';
import type { Reach } from './locate.ts';
import { messages } from './messages.ts';
import { Untranslatable } from './parse-excel.ts';
import { acrossBlock, findPlacedCell, isHeading, type PlacedCell, type Placement } from './placements.ts';
import type { SourceBook } from './source-book.ts';

const MAX_CELLS_LISTED = 200;

/** A workbook, and the project that its values have been imported into. */
export class Ground {
  readonly book: SourceBook;
  readonly placements: readonly Placement[];
  readonly project: Project;
  readonly schema: Schema;
  /** For each block that is a whole table in order, the place of each record from 0, by its line. */
  readonly indexes = new Map<Placement, ReadonlyMap<number, number>>();
  readonly lines = new Map<Placement, readonly number[]>();
  readonly stretches = new Map<string, Stretch | undefined>();

  constructor(book: SourceBook, placements: readonly Placement[], project: Project) {
    this.book = book;
    this.placements = placements;
    this.project = project;
    this.schema = schemaOf(project);
    for (const placement of placements) {
      const { table, records } = placement;
      const rows = rowsOf(project, table);
      const isWhole = rows.length === records.size && [...records.values()].every((key, at) => rows[at]?.key === key);
      // Child rows are counted within their parents, which a sheet's rows are not.
      if (!isWhole || isSingleTable(table) || this.schema.tables.get(table)?.parent) continue;
      this.lines.set(placement, [...records.keys()]);
      this.indexes.set(placement, new Map([...records.keys()].map((line, at) => [line, at])));
    }
  }
}

/** Records that follow one another in one column of a table, with nothing else around them that counts. */
export interface Stretch {
  readonly placement: Placement;
  readonly column: string;
  /** From 0. */
  readonly first: number;
  readonly last: number;
  readonly isWhole: boolean;
  /** How many cells of the range, such as a heading, come before the first. */
  readonly skipped: number;
}

/** Writes how a formula in one cell of the project names the cells of the workbook. */
export class Speller {
  private readonly ground: Ground;
  private readonly home: PlacedCell;
  private readonly isFilled: boolean;

  /** A formula that `isFilled` down its column names other rows by how far off they are, and not by key. */
  constructor(ground: Ground, home: PlacedCell, isFilled: boolean) {
    this.ground = ground;
    this.home = home;
    this.isFilled = isFilled;
  }

  /** The formula's own place in its table, from 0, where that is the sheet's order too. */
  get index(): number | undefined {
    return this.ground.indexes.get(this.home.placement)?.get(this.home.line);
  }

  get isFilledDown(): boolean {
    return this.isFilled && this.index !== undefined;
  }

  /** A number that is `value` here and one more in each row below, if it `moves` and the formula is filled. */
  count(value: number, moves: boolean): Code {
    const { index } = this;
    if (!moves || !this.isFilled || index === undefined) return literal(value);
    return fromPosition(value - index - 1);
  }

  cell(spot: Spot, { moves }: Reach): Code {
    const { book, placements } = this.ground;
    const [placed, value] = [findPlacedCell(placements, spot), book.valueAt(spot)];
    if (!placed) {
      if (value === undefined) return BLANK;
      if (isHeading(placements, spot)) return literal(value);
      throw new Untranslatable(messages.notImported({ cell: nameSpot(spot) }));
    }
    const named = this.name(
      placed,
      placed.placement.isSideways ? moves.left && moves.right : moves.top && moves.bottom,
    );
    if (placed.column === 'key' && typeof value === 'number') return call('value', named);
    return placed.factor ? binary(named, '/', literal(placed.factor)) : named;
  }

  /** Whether an area's cells went into a column or a setting of yes or no. */
  holdsTruths(area: Area): boolean {
    const corner = { sheet: area.sheet, row: area.top, column: area.left };
    const field = findPlacedCell(this.ground.placements, corner) ?? this.findStretch(area);
    return field !== undefined && this.isOfTruths(field);
  }

  isOfTruths({ placement, column }: Pick<Stretch, 'placement' | 'column'>): boolean {
    return this.ground.schema.tables.get(placement.table)?.columns.get(column)?.type === 'boolean';
  }

  /** Every cell of an area, row by row. */
  cells(reach: Reach): Code[] {
    if (heightOf(reach) * widthOf(reach) > MAX_CELLS_LISTED)
      throw new Untranslatable(messages.notColumn({ range: nameArea(reach) }));
    return [...listSpots(reach)].map((spot) => this.cell(spot, reach));
  }

  column({ placement, column }: Pick<Stretch, 'placement' | 'column'>): Code {
    return piece(`${this.nameTable(placement.table)}.${column}`);
  }

  findStretch(area: Area): Stretch | undefined {
    const { stretches } = this.ground;
    const id = nameArea(area);
    if (!stretches.has(id)) stretches.set(id, measureStretch(this.ground, area));
    return stretches.get(id);
  }

  private name({ placement, line, table, key, column }: PlacedCell, moves: boolean): Code {
    const { home, ground } = this;
    const own = ground.schema.tables.get(home.table);
    const isTaken = isInput(own?.columns.get(home.column), column);
    const isOwnRow = table === home.table && key === home.key && (moves || !this.isFilledDown);
    if (isOwnRow) return piece(isTaken ? `this.${column}` : column);
    if (isSingleTable(table)) return piece(isTaken || (own && hasColumn(own, column)) ? `${table}.${column}` : column);
    const index = ground.indexes.get(placement)?.get(line);
    if (moves && index !== undefined && this.index !== undefined) {
      if (placement === home.placement && index === this.index - 1) return piece(`prev.${column}`);
      if (this.isFilled) return call('index', this.column({ placement, column }), this.count(index + 1, true));
    }
    return piece(`${this.nameTable(table)}${spellRow(ground, { table, key })}.${column}`);
  }

  private nameTable(table: string): string {
    const { tables } = this.ground.schema;
    const isHidden = [this.home.table, 'settings'].some((nearer) => tables.get(nearer)?.columns.has(table));
    if (isHidden) throw new Untranslatable(messages.tableHidden({ table }));
    return table;
  }
}

/** The first place in a rising list that holds `least` or more. */
function findFirstFrom(rising: readonly number[], least: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rising[middle] ?? 0) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

function measureStretch({ book, placements, lines: linesOf }: Ground, area: Area): Stretch | undefined {
  for (const [placement, lines] of linesOf) {
    const { firstLine, lastLine, firstField, lastField } = acrossBlock(placement, area);
    const field = placement.fields.get(firstField);
    const [first, last] = [findFirstFrom(lines, firstLine), findFirstFrom(lines, lastLine + 1) - 1];
    if (placement.sheet !== area.sheet || firstField !== lastField || !field || field.factor || first > last) continue;
    const [from, to] = [lines[first] ?? 0, lines[last] ?? 0];
    const hasGaps = to - from > last - first;
    for (let line = firstLine; line <= lastLine; line++) {
      if (line === from && !hasGaps) line = to;
      if (placement.records.has(line)) continue;
      const spot = {
        sheet: area.sheet,
        ...(placement.isSideways ? { row: firstField, column: line } : { row: line, column: firstField }),
      };
      if (typeof book.valueAt(spot) === 'number' || findPlacedCell(placements, spot)) return undefined;
    }
    const isWhole = last - first + 1 === lines.length;
    return { placement, column: field.column, first, last, isWhole, skipped: hasGaps ? Number.NaN : from - firstLine };
  }
  return undefined;
}
