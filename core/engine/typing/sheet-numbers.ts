import { foldWidth, parseDuration, parseNumber } from '#core/base/text/parse-number.ts';
import type { Unit } from '../schema/descriptor.ts';

export type DecimalMark = '.' | ',';

const MAX_NUMBER_LENGTH = 400;
const PLAIN_NUMBER = /^-?\d{1,15}(?:\.\d{1,20})?$/;
/** The only plain decimal that is also a number where points group thousands. */
const ONE_GROUP = /^-?[1-9]\d{0,2}\.\d{3}$/;
/** Most cells of a large sheet are plain numbers or plain words, and neither needs undressing. */
const STARTS_WITH_WORD = /^[a-z]/i;
const DIGITS = /\d[\d.,]*|[.,]\d+/g;
const WRITTEN_WITH: Readonly<Record<DecimalMark, RegExp>> = {
  '.': /^(\d*|[1-9]\d{0,2}(,\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?$/,
  ',': /^(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$/,
};

/** The short scale from 1e15, as other idle games write it. Its capital tells Dc from our own dc. */
const SHORT_SCALE = 'Qa Qi Sx Sp Oc No Dc Ud Dd Td Qad Qid Sxd Spd Ocd Nod Vg'.split(' ');
const EXPONENT_BY_NAME = new Map([
  ...SHORT_SCALE.map((name, at) => [name, 15 + 3 * at] as const),
  ...'UDc DDc TDc QaDc QiDc SxDc SpDc OcDc NoDc'.split(' ').map((name, at) => [name, 36 + 3 * at] as const),
  ...Object.entries({
    Bn: 9,
    Tn: 12,
    千: 3,
    萬: 4,
    十万: 5,
    百万: 6,
    千万: 7,
    億: 8,
    十亿: 9,
    百亿: 10,
    千亿: 11,
    万亿: 12,
  }),
]);

/** Takes off what only dresses a number: currency signs, spaces between thousands, an accountant's brackets. */
function undress(written: string): string {
  return foldWidth(written)
    .replace(/^'/, '')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/^–/, '-')
    .replace(/^(-?)[$€£¥] ?| ?[$€£¥元]$/, '$1')
    .replace(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, '')
    .replace(/^([\d.,]+)-$/, '-$1');
}

/** Nothing, unless the text is a number when `mark` is its decimal mark. */
export function readNumber(written: string, mark: DecimalMark, unit?: Unit): number | undefined {
  if (PLAIN_NUMBER.test(written)) {
    if (mark === '.' || !written.includes('.')) return Number(written) || 0;
    return ONE_GROUP.test(written) ? Number(written.replace('.', '')) : undefined;
  }
  if (written.length > MAX_NUMBER_LENGTH || STARTS_WITH_WORD.test(written)) return undefined;
  const plain = undress(written).replace(DIGITS, (digits) =>
    WRITTEN_WITH[mark].test(digits) ? digits.replaceAll(mark === '.' ? ',' : '.', '').replace(',', '.') : '?',
  );
  const [, digits, name = ''] = /^(-?[\d.]+) ?(\p{L}+)$/u.exec(plain) ?? [];
  if (EXPONENT_BY_NAME.has(name) && unit !== 'seconds') return parseNumber(`${digits}e${EXPONENT_BY_NAME.get(name)}`);
  // 5cm and 9am are amounts only in a column of amounts.
  const ending = /\d ?(am|[b-z][a-z])$/i.exec(plain)?.[1];
  if (ending && unit !== 'amount' && !(unit === 'seconds' && /ms|hr/i.test(ending))) return undefined;
  return unit === 'seconds' ? parseDuration(plain) : parseNumber(plain);
}

/** What 2bn or 2DC would come to in the short scale, where it is also one of our own aa, ab and on. */
export function readAsShortScale(written: string, mark: DecimalMark): number | undefined {
  const [, digits, first = '', second = ''] = /^(.*\d ?)([bd])([ncd])$/i.exec(written) ?? [];
  const name = first.toUpperCase() + second.toLowerCase();
  return name !== first + second && EXPONENT_BY_NAME.has(name) ? readNumber(digits + name, mark) : undefined;
}

/** The marks under which some cell is a number, though it would be none under the other. */
export function findDecimalMarks(cells: Iterable<unknown>, unit?: Unit): Set<DecimalMark> {
  const marks = new Set<DecimalMark>();
  for (const cell of cells) {
    if (typeof cell !== 'string' || !/[.,．，]/.test(cell)) continue;
    if (PLAIN_NUMBER.test(cell)) {
      if (!marks.has('.') && !ONE_GROUP.test(cell)) marks.add('.');
      continue;
    }
    const [withPoint, withComma] = [readNumber(cell, '.', unit), readNumber(cell, ',', unit)];
    if ((withPoint === undefined) !== (withComma === undefined)) marks.add(withPoint === undefined ? ',' : '.');
  }
  return marks;
}

export function isNumberLike(cell: unknown, unit?: Unit): boolean {
  if (typeof cell !== 'string') return typeof cell === 'number';
  if (STARTS_WITH_WORD.test(cell)) return false;
  return PLAIN_NUMBER.test(cell) || (readNumber(cell, '.', unit) ?? readNumber(cell, ',', unit)) !== undefined;
}
