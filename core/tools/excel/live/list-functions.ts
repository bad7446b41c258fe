import { parseNumber } from '#core/base/text/parse-number.ts';
import type { Node } from '#core/engine/formula/parse.ts';
import { binary, type Code, call, literal, plus, unary } from '../code.ts';
import { messages } from './messages.ts';
import {
  branch,
  compare,
  constant,
  EMPTY,
  FAILURE,
  isEmpty,
  keepBlank,
  type Many,
  numeric,
  ONE,
  oneOf,
  refuse,
  type Single,
  single,
  type Term,
  TRUE,
  toNumber,
  toText,
  ZERO,
} from './terms.ts';
import type { LiveFunction, Writing } from './writing.ts';

const surveyOf = ({ table, column = 'key' }: Many, { job }: Writing) => job.book.survey(table, column);
const toMany = (term: Term) => (term.is === 'many' ? term : refuse(messages.list));
const toItems = (term: Term) =>
  term.is === 'items' ? term.items : term.is === 'single' ? [term] : refuse(messages.list);

/** An `index` or a `position` that the sheet has no column for, and that counts through the whole table. */
const isPlace = ({ table, column = 'key' }: Many) => column !== 'key' && !table.columns.has(column) && !table.parent;

/** Children are a range only if their parent is a fixed row, and they lie together. */
function rangeOf(many: Many, writing: Writing): Code {
  const { book, environment, home } = writing.job;
  const { table, column = 'key', parent } = many;
  if (surveyOf(many, writing).hasLongNumbers) refuse(messages.longNumbers);
  if (table.columns.get(column)?.type === 'rule') refuse(messages.rule);
  if (!parent) return book.range(table, column, home.table);
  const rows = parent.row ? environment.listRows(table, parent.row.key) : [];
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last || last.index - first.index >= rows.length) return refuse(messages.list);
  return book.range(table, column, home.table, first.index, last.index);
}

const wholeRangeOf = (many: Many, writing: Writing) => rangeOf({ ...many, parent: undefined }, writing);

/** The range and the criterion that pick a parent's children out of their table. */
function selectFamily({ table, parent }: Many, writing: Writing): Code[] {
  if (!parent) return [];
  if (!surveyOf({ is: 'many', table: parent.target ?? table }, writing).matchesAlike()) refuse(messages.text);
  return [rangeOf({ is: 'many', table, column: table.parent }, writing), parent.code];
}

/** What to hand to a function such as SUM, which passes over blanks as ours do. */
function listNumbers(term: Term, writing: Writing): Code[] {
  if (term.is === 'many')
    return [surveyOf(term, writing).type === 'boolean' ? refuse(messages.list) : rangeOf(term, writing)];
  if (term.is === 'single' && term.type !== 'number') return [toNumber(term)];
  return toItems(term).flatMap(({ type, code }) =>
    type === 'number' ? code : type === 'mixed' ? refuse(messages.list) : [],
  );
}

const aggregate =
  (name: string, filtered?: string): LiveFunction =>
  (args, writing) => {
    const terms = args.map((arg) => writing.term(arg));
    // The least of no children is 0 in Excel, and no number at all here, which matters beside other numbers.
    const isFiltered = filtered && (terms.length === 1 || name === 'SUM');
    const codes = terms.flatMap((term) =>
      isFiltered && term.is === 'many' && term.parent
        ? call(filtered, wholeRangeOf(term, writing), ...selectFamily(term, writing))
        : listNumbers(term, writing),
    );
    const [only] = terms;
    if (codes[0] && isFiltered && terms.length === 1 && only?.is === 'many' && only.parent) return numeric(codes[0]);
    return numeric(codes.length > 0 ? call(name, ...codes) : ZERO);
  };

export function countFilled(term: Term, writing: Writing): Code {
  if (term.is !== 'many') {
    const counts = toItems(term).map((item) => (item.mayBeBlank ? call('IF', isEmpty(item), ZERO, ONE) : ONE));
    return call('SUM', ZERO, ...counts);
  }
  const [range, family] = [wholeRangeOf(term, writing), selectFamily(term, writing)];
  // COUNTA would count the "" that a formula gives for a blank.
  if (!surveyOf(term, writing).mayBeBlank) return term.parent ? call('COUNTIFS', ...family) : call('COUNTA', range);
  const tests = [binary(range, '<>', EMPTY), ...(term.parent ? [call('EXACT', ...family)] : [])];
  return call('SUMPRODUCT', ...tests.map((test) => unary('-', unary('-', test))));
}

function writeCriterion(many: Many, node: Node | undefined, writing: Writing): Code[] {
  const [survey, criterion, today] = [surveyOf(many, writing), writing.single(node), writing.peek(node)];
  const pair = [wholeRangeOf(many, writing), criterion.code];
  if (criterion.type === survey.type && survey.type !== 'text' && today !== null) return pair;
  const [, op = '=', wanted = ''] = (typeof today === 'string' && /^(<=|>=|<>|<|>|=)?(.*)$/s.exec(today)) || [];
  const number = parseNumber(wanted);
  if (survey.type === 'number' && number !== undefined && wanted !== today) {
    // Joined on, a number gets the decimal mark of Excel's user.
    if (node?.kind === 'literal') return [pair[0] as Code, binary(constant(op).code, '&', literal(number))];
    if (Number(wanted) === number) return pair;
  }
  const isEquality =
    survey.type === 'text' && (op === '=' || op === '<>') && (wanted === today || number === undefined);
  return isEquality && wanted !== '' && survey.matchesAlike(wanted) ? pair : refuse(messages.text);
}

/** A running total, as in `sumIf(goods.index, "<=" & index, goods.price)`. SUMIFS would need the places in cells. */
function sumByPlace(name: string, [values, ...tests]: readonly (Node | undefined)[], writing: Writing) {
  if (name !== 'SUMIFS') return undefined;
  const masks: Code[] = [];
  const range = wholeRangeOf(toMany(writing.term(values)), writing);
  for (let at = 0; at < tests.length; at += 2) {
    const [many, test] = [toMany(writing.term(tests[at])), tests[at + 1]];
    if (!isPlace(many) || test?.kind !== 'binary' || test.op !== '&' || test.left.kind !== 'literal') return undefined;
    const op = String(test.left.value);
    if (!/^(<=|>=|<>|<|>|=)$/.test(op)) return undefined;
    const index = binary(call('ROW', range), '-', call('MIN', call('ROW', range)));
    masks.push(
      binary(ONE, '*', binary(plus(index, Number(many.column === 'position')), op, writing.number(test.right))),
    );
  }
  return call('SUMPRODUCT', range, ...masks);
}

/** `args` are the values, if the function takes any, and then pairs of a column and a criterion. */
function selectWhere(name: string, args: readonly (Node | undefined)[], writing: Writing): Single {
  const lead = toMany(writing.term(args[0]));
  const byPlace = sumByPlace(name, args, writing);
  if (byPlace) return numeric(byPlace);
  const codes = args.length % 2 === 1 ? [wholeRangeOf(lead, writing)] : [];
  for (let at = args.length % 2; at < args.length; at += 2) {
    const many = toMany(writing.term(args[at]));
    if (many.table !== lead.table || many.parent?.code.text !== lead.parent?.code.text) refuse(messages.list);
    codes.push(...writeCriterion(many, args[at + 1], writing));
  }
  return numeric(call(name, ...codes, ...selectFamily(lead, writing)));
}

const whereAll =
  (name: string): LiveFunction =>
  (args, writing) =>
    selectWhere(name, args, writing);
const whereOne =
  (name: string): LiveFunction =>
  ([column, criterion, values = column], writing) =>
    selectWhere(name, [values, column, criterion], writing);

function findPosition([value, list]: readonly Node[], writing: Writing, takesBracket = false): Code {
  const [wanted, term] = [writing.single(value), writing.term(list)];
  if (term.is !== 'many') {
    const items = toItems(term);
    const isBracket = takesBracket && wanted.type === 'number';
    const greatest = (item: Single) => call('IF', compare(item, '<=', wanted), toNumber(item), literal(-1e300));
    const sought = isBracket ? numeric(call('MAX', ...items.map(greatest))) : wanted;
    return items.reduceRight((rest, item, at) => branch(compare(sought, '=', item), constant(at + 1), rest), FAILURE)
      .code;
  }
  const [range, survey, today] = [rangeOf(term, writing), surveyOf(term, writing), writing.peek(value)];
  if (wanted.type === 'mixed' || (today === null && survey.mayBeBlank)) refuse(messages.text);
  if (wanted.type === 'text' && survey.type === 'text')
    return writing.match(wanted.code, range, typeof today === 'string' && survey.matchesAlike(today));
  if (!takesBracket || wanted.type !== 'number') return writing.match(wanted.code, range, true);
  // Excel's own bracket search needs a sorted column, and takes the last of equal numbers.
  const count = call('COUNTIF', range, binary(constant('<=').code, '&', wanted.code));
  return writing.match(call('SMALL', range, count), range, true);
}

function pickItem(list: Term, position: Code, writing: Writing): Single {
  if (list.is !== 'many') {
    const items = toItems(list);
    return oneOf(items, call('CHOOSE', position, ...items.map((item) => keepBlank(item))));
  }
  const { book, home } = writing.job;
  const { table, column, parent } = list;
  if (isPlace(list)) return numeric(plus(position, column === 'index' ? -1 : 0));
  const picked = book.pick(table, column ?? 'key', home.table, position);
  const code = parent ? call('INDEX', rangeOf(list, writing), position) : picked.code;
  return { ...picked, code, target: column ? picked.target : table };
}

const lookUp =
  (takesBracket: boolean): LiveFunction =>
  (args, writing) => {
    const position = findPosition(args, writing, takesBracket);
    const found = pickItem(writing.term(args[2]), position, writing);
    return args[3] ? branch(call('ISNUMBER', position), found, writing.single(args[3])) : found;
  };

function joinText(separator: Code, args: readonly Node[], writing: Writing): Single {
  const terms = args.map((arg) => writing.term(arg));
  const codes = terms.flatMap((term) => {
    if (term.is !== 'many') return toItems(term).map(toText);
    return surveyOf(term, writing).type === 'boolean' ? refuse(messages.text) : rangeOf(term, writing);
  });
  if (separator === EMPTY && terms.every(({ is }) => is !== 'many'))
    return single('text', call('CONCATENATE', ...codes));
  // Excel passes over empty text as it does blanks, and ours only over blanks.
  if (separator !== EMPTY && args.some((arg) => [writing.peek(arg)].flat().includes(''))) refuse(messages.text);
  return single('text', call('_xlfn.TEXTJOIN', separator, TRUE, ...codes));
}

const onRange =
  (name: string): LiveFunction =>
  ([values, n], writing) =>
    numeric(call(name, rangeOf(toMany(writing.term(values)), writing), writing.number(n)));

export const LIST_FUNCTIONS: Readonly<Record<string, LiveFunction>> = {
  sum: aggregate('SUM', 'SUMIFS'),
  product: aggregate('PRODUCT'),
  min: aggregate('MIN', '_xlfn.MINIFS'),
  max: aggregate('MAX', '_xlfn.MAXIFS'),
  average: aggregate('AVERAGE', 'AVERAGEIFS'),
  median: aggregate('MEDIAN'),
  large: onRange('LARGE'),
  small: onRange('SMALL'),
  // Excel's RANK fails for a number that is not among the values.
  rank: ([x, values, ascending], writing) => {
    const [range, number] = [rangeOf(toMany(writing.term(values)), writing), writing.number(x)];
    const count = (op: string) => call('SUMPRODUCT', binary(call('ISNUMBER', range), '*', binary(range, op, number)));
    return numeric(
      binary(ONE, '+', ascending ? call('IF', writing.number(ascending), count('<'), count('>')) : count('>')),
    );
  },
  count: (args, writing) =>
    numeric(args.map((arg) => countFilled(writing.term(arg), writing)).reduce((a, b) => binary(a, '+', b))),
  sumProduct: (args, writing) =>
    numeric(call('SUMPRODUCT', ...args.flatMap((arg) => listNumbers(toMany(writing.term(arg)), writing)))),
  countIf: whereAll('COUNTIFS'),
  countIfs: whereAll('COUNTIFS'),
  sumIf: whereOne('SUMIFS'),
  averageIf: whereOne('AVERAGEIFS'),
  sumIfs: whereAll('SUMIFS'),
  averageIfs: whereAll('AVERAGEIFS'),
  minIfs: whereAll('_xlfn.MINIFS'),
  maxIfs: whereAll('_xlfn.MAXIFS'),

  xlookup: lookUp(false),
  lookup: lookUp(true),
  match: (args, writing) => numeric(findPosition(args, writing)),
  index: ([list, position], writing) => pickItem(writing.term(list), writing.number(position), writing),
  contains: (args, writing) => single('boolean', call('ISNUMBER', findPosition(args.toReversed(), writing))),
  list: (args, writing) => ({ is: 'items', items: args.map((arg) => writing.single(arg)) }),

  concat: (args, writing) => joinText(EMPTY, args, writing),
  join: ([separator, ...args], writing) => joinText(writing.text(separator), args, writing),
};
