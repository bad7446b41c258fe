import { heightOf, widthOf } from './areas.ts';
import { binary, type Code, call, literal, plus } from './code.ts';
import { type Reach, readConstant } from './locate.ts';
import type { ExcelNode } from './parse-excel.ts';
import { columnOf, type FunctionWriter, rowOf, type Translation } from './translation.ts';

/** The most columns that a lookup may choose among as it goes. */
const MAX_CHOICES = 40;

const isGiven = (node: ExcelNode | undefined) => node !== undefined && node.kind !== 'omitted';

/** `lookup` for the nearest below, `xlookup` for an equal, and nothing where the sheet decides as it goes. */
function nameLookup(mode: ExcelNode | undefined): string | undefined {
  const given = mode === undefined ? 1 : mode.kind === 'omitted' ? 0 : readConstant(mode);
  return given === 0 ? 'xlookup' : given === 1 ? 'lookup' : undefined;
}

/** The slices of a range that `which` may pick from 1, and how to write that pick among their lists. */
function pickSlice(reach: Reach, isColumn: boolean, which: ExcelNode | undefined, translation: Translation) {
  const [slice, count] = isColumn ? [columnOf, widthOf(reach)] : [rowOf, heightOf(reach)];
  const fixed = readConstant(which);
  if (fixed === undefined ? count > MAX_CHOICES : fixed < 1) return undefined;
  return {
    slices:
      fixed === undefined
        ? Array.from({ length: count }, (_, at) => slice(reach, at))
        : [slice(reach, Math.trunc(fixed) - 1)],
    write: (lists: readonly Code[]) =>
      fixed === undefined ? call('choose', translation.value(which), ...lists) : (lists[0] as Code),
  };
}

const tableLookup =
  (isVertical: boolean): FunctionWriter =>
  ([wanted, table, which, mode], translation) => {
    const [name, reach] = [nameLookup(mode), translation.range(table)];
    const pick = reach && pickSlice(reach, isVertical, which, translation);
    if (!name || !reach || !pick) return undefined;
    const [keys, ...results] = translation.lists([(isVertical ? columnOf : rowOf)(reach, 0), ...pick.slices]).codes;
    return call(name, translation.value(wanted), keys as Code, pick.write(results));
  };

const MATCH: FunctionWriter = ([wanted, list, mode], translation) => {
  const name = nameLookup(mode);
  const {
    codes: [keys],
    skipped,
  } = translation.lists([list]);
  if (!name || !keys || Number.isNaN(skipped)) return undefined;
  const value = translation.value(wanted);
  // In a rising list, the place of the nearest below is how many are not above.
  return plus(
    name === 'xlookup' ? call('match', value, keys) : call('countIf', keys, binary(literal('<='), '&', value)),
    skipped,
  );
};

const INDEX: FunctionWriter = ([source, first, second], translation) => {
  const reach = translation.range(source);
  const isAcross = reach && heightOf(reach) === 1 && (!isGiven(second) || (readConstant(first) ?? 2) <= 1);
  const isPlain = !reach || isAcross || !isGiven(second);
  const pick = reach && !isPlain ? pickSlice(reach, true, second, translation) : undefined;
  if (!isPlain && !pick) return undefined;
  const place = isAcross && isGiven(second) ? second : first;
  const sources = pick?.slices ?? [source];
  const write = pick?.write ?? ((lists: readonly Code[]) => lists[0] as Code);
  if (place?.kind === 'call' && place.name === 'MATCH') {
    const [wanted, list, mode] = place.args;
    const name = nameLookup(mode);
    const [keys, ...results] = translation.lists([list, ...sources]).codes;
    return name ? call(name, translation.value(wanted), keys as Code, write(results)) : undefined;
  }
  const { codes, skipped } = translation.lists(sources);
  if (Number.isNaN(skipped)) return undefined;
  const [fixed, isWhole] = [readConstant(place), place?.kind === 'call' && /^(ROWS?|INT)$/.test(place.name)];
  // Excel drops the fraction of a place.
  const position =
    fixed !== undefined
      ? literal(Math.trunc(fixed) - skipped)
      : plus(isWhole ? translation.value(place) : call('int', translation.value(place)), -skipped);
  return call('index', write(codes), position);
};

const LOOKUP: FunctionWriter = ([wanted, list, results], translation) => {
  const reach = results ? undefined : translation.range(list);
  const ends =
    reach &&
    (widthOf(reach) > heightOf(reach)
      ? [rowOf(reach, 0), rowOf(reach, heightOf(reach) - 1)]
      : [columnOf(reach, 0), columnOf(reach, widthOf(reach) - 1)]);
  return call('lookup', translation.value(wanted), ...translation.lists(ends ?? [list, results ?? list]).codes);
};

const XLOOKUP: FunctionWriter = ([wanted, list, results, otherwise, mode, order], translation, isResult) => {
  const [match, search] = [isGiven(mode) ? readConstant(mode) : 0, isGiven(order) ? readConstant(order) : 1];
  if ((match !== 0 && match !== -1) || search !== 1) return undefined;
  const fallback = isGiven(otherwise) ? [translation.value(otherwise, isResult)] : [];
  return call(
    match === 0 ? 'xlookup' : 'lookup',
    translation.value(wanted),
    ...translation.lists([list, results]).codes,
    ...fallback,
  );
};

/** ROW or COLUMN. The one that runs along the formula's table becomes a position. */
const place =
  (isRow: boolean): FunctionWriter =>
  ([of], { locator, speller, formula, home }) => {
    const reach = of && locator.locate(of);
    if (of && !reach) return undefined;
    const at = isRow ? (reach?.top ?? formula.row) : (reach?.left ?? formula.column);
    const moves = reach?.moves[isRow ? 'top' : 'left'] ?? true;
    return speller.count(at + 1, moves && isRow !== Boolean(home.placement.isSideways));
  };

/** ROWS or COLUMNS, which count up where a range grows as it is filled. */
const size =
  (isRow: boolean): FunctionWriter =>
  ([of], { locator, speller, home }) => {
    const reach = of && locator.locate(of);
    if (!reach) return undefined;
    const [start, end] = isRow ? [reach.moves.top, reach.moves.bottom] : [reach.moves.left, reach.moves.right];
    return speller.count(
      (isRow ? heightOf : widthOf)(reach),
      end && !start && isRow !== Boolean(home.placement.isSideways),
    );
  };

export const LOOKUP_WRITERS: Readonly<Record<string, FunctionWriter>> = {
  ...{ MATCH, INDEX, LOOKUP, XLOOKUP },
  VLOOKUP: tableLookup(true),
  HLOOKUP: tableLookup(false),
  ROW: place(true),
  COLUMN: place(false),
  ROWS: size(true),
  COLUMNS: size(false),
};
