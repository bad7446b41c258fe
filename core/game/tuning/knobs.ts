import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { patchRows, setCell } from '#core/engine/edits/rows.ts';
import { CellFault, type Span } from '#core/engine/formula/fault.ts';
import { childrenOf, type Node, parseFormula } from '#core/engine/formula/parse.ts';
import { addressOf, type CellAddress, isCellAddress } from '#core/engine/project/address.ts';
import { findRow, formula, isFormula, type Project, rowsOf, storedCell } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { isRule, type ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { objectToValue } from '#core/engine/schema/validator.ts';
import { messages } from './messages.ts';
import { findEnds } from './scale.ts';
import { knobs } from './tables.ts';

/** A knob with what it now reads. It is plain data, so that it can be sent to workers. */
export interface Knob extends ResolvedRow<typeof knobs> {
  readonly cell: CellAddress;
  readonly value: number;
  /** The cell's formula, or its column's, when the knob turns a number in it. */
  readonly formula: string | undefined;
}

const MAX_STEPS = 1e10;

/** The numbers written in a formula, from left to right. A sign belongs to its number. */
export function listNumbers(source: string): (Span & { value: number })[] {
  const walk = (node: Node): (Span & { value: number })[] => {
    if (node.kind === 'literal')
      return typeof node.value === 'number' ? [{ start: node.start, end: node.end, value: node.value }] : [];
    const inner = childrenOf(node).flatMap(walk);
    const isSigned =
      node.kind === 'unary' &&
      node.op === '-' &&
      node.operand.kind === 'literal' &&
      source[node.operand.start - 1] === '-';
    return isSigned ? inner.map(({ start, end, value }) => ({ start: start - 1, end, value: -value })) : inner;
  };
  const tree = parseFormula(source);
  return tree instanceof CellFault ? [] : walk(tree);
}

/** The cell's value if a knob could turn it whole: a number, or a rule that is only a number. */
export function readWholeValue(resolver: Resolver, { table, key, column }: CellAddress): number | undefined {
  const cell = resolver.cell(table, key, column);
  const value = isRule(cell?.value) ? cell.value.expression : cell?.value;
  return typeof value === 'number' && cell?.source !== 'derived' ? value : undefined;
}

/** Throws a Failure at the cell of the knob's row that is wrong. */
export function readKnob(resolver: Resolver, row: ResolvedRow<typeof knobs>): Knob {
  const { address, parameter, step } = row;
  const fail = (column: string, reason: Text) =>
    new Failure(reason, { address: addressOf(knobs.name, row.key, column) });
  const cell = catchFailure(() => resolver.requireAddress(address));
  if (cell instanceof Failure) throw fail('address', cell.text);
  const column = resolver.schema.tables.get(cell.table)?.columns.get(cell.column ?? '');
  if (!isCellAddress(cell) || !column || column.derived) throw fail('address', messages.notNumeric({ address }));
  const [low, high] = findEnds(row);
  if (!(low < high)) throw fail('max', messages.noRoom);
  if (Math.max(Math.abs(low), Math.abs(high)) / step > MAX_STEPS) throw fail('step', messages.tooFine);

  const found = resolver.cell(cell.table, cell.key, cell.column);
  if (parameter !== null) {
    const numbers = listNumbers(found?.formula ?? '');
    const number = numbers[parameter - 1];
    if (!number) throw fail('parameter', messages.noSuchNumber({ address, count: numbers.length }));
    return { ...row, cell, value: number.value, formula: found?.formula };
  }
  const value = readWholeValue(resolver, cell);
  if (value === undefined) {
    if (found?.fault) throw new Failure(found.fault.text, { address: found.fault.cause ?? address });
    throw fail('address', messages.notNumeric({ address }));
  }
  if (column.type === 'integer' && !Number.isInteger(step)) throw fail('step', messages.wholeStep);
  for (const [bound, end] of [
    ['min', low],
    ['max', high],
  ] as const) {
    const reason = objectToValue(column, end);
    if (reason) throw fail(bound, messages.badBound({ reason }));
  }
  return { ...row, cell, value, formula: undefined };
}

/** The knobs that work. The others are among the problems. */
export function listKnobs(resolver: Resolver): Knob[] {
  return resolver
    .rows(knobs)
    .map((row) => catchFailure(() => readKnob(resolver, row)))
    .filter((knob): knob is Knob => !(knob instanceof Failure));
}

function turnKnob(project: Project, { cell, parameter, formula: inherited }: Knob, value: number): Project {
  const row = findRow(project, cell.table, cell.key);
  const stored = row && storedCell(row, cell.column);
  if (parameter !== null) {
    // Another knob may have turned another number of this formula already.
    const source = isFormula(stored) ? stored.formula : (inherited ?? '');
    const number = listNumbers(source)[parameter - 1];
    return number
      ? setCell(project, cell, formula(`${source.slice(0, number.start)}${value}${source.slice(number.end)}`))
      : project;
  }
  const edited = setCell(project, cell, value);
  if (cell.table !== 'curveSegments' || (cell.column !== 'from' && cell.column !== 'to')) return edited;
  // A curve's join is two cells, which must move together or leave a gap.
  const opposite = cell.column === 'to' ? 'from' : 'to';
  const joined = rowsOf(project, cell.table).filter(
    (other) => other !== row && other.curve === row?.curve && other[opposite] === stored,
  );
  return patchRows(
    edited,
    cell.table,
    joined.map(({ key }) => [key, { [opposite]: value }]),
  );
}

/** Sets each knob to its value. One that does not move leaves its cell as it is, formula and all. */
export function turnKnobs(project: Project, turned: readonly Knob[], values: readonly number[]): Project {
  return turned.reduce(
    (edited, knob, at) => (values[at] === knob.value ? edited : turnKnob(edited, knob, values[at] ?? knob.value)),
    project,
  );
}

/** Knobs never reach the game, so one that does not work is only a warning. */
export function* checkKnobs(resolver: Resolver): Iterable<Problem> {
  const sound: Knob[] = [];
  for (const row of resolver.rows(knobs)) {
    const knob = catchFailure(() => readKnob(resolver, row));
    if (knob instanceof Failure) {
      yield warning(knob.place.address ?? knobs.name, knob.text);
      continue;
    }
    const other = sound.find(
      ({ address, parameter }) =>
        address === row.address && (parameter ?? row.parameter) === (row.parameter ?? parameter),
    );
    if (other) yield warning(addressOf(knobs.name, row.key, 'address'), messages.turnedTwice({ other: other.name }));
    sound.push(knob);
  }
}
