import type { XmlElement } from '@rgrove/parse-xml';
import type { FormattedNumber } from './workbook.ts';
import { childOf, childrenOf } from './xml.ts';

export interface NumberReader {
  readonly kind?: FormattedNumber['kind'];
  /** Turns a cell's number into what its format makes it mean. */
  read(value: number): number | string;
}

export const DAY_SECONDS = 86_400;
/** Where 1970 starts in each of Excel's two counts of days. */
const EPOCH_DAYS = { from1900: 25_569, from1904: 24_107 };
const LAST_DAY = 2_958_465;

/** The formats that Excel knows by number, as far as they are dates, times or percentages. From 27 they are East Asian. */
function findBuiltInCode(id: number): string {
  const isWithin = (...ranges: [number, number][]) => ranges.some(([from, to]) => id >= from && id <= to);
  if (isWithin([9, 10])) return '0%';
  if (isWithin([18, 21], [32, 35], [45, 47], [55, 56])) return 'h:mm:ss';
  return isWithin([14, 17], [22, 22], [27, 31], [36, 36], [50, 58]) ? 'yyyy-mm-dd' : '';
}

function writeClock(days: number): string {
  const milliseconds = Math.round(days * DAY_SECONDS * 1000);
  const minutes = Math.floor(milliseconds / 60_000);
  const seconds = (milliseconds % 60_000) / 1000;
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:${seconds < 10 ? '0' : ''}${seconds}`;
}

function createReader(code: string, epochDays: number): NumberReader {
  if (/^00+$/.test(code))
    return {
      kind: 'code',
      read: (value) => (Number.isSafeInteger(value) && value >= 0 ? String(value).padStart(code.length, '0') : value),
    };
  const symbols = code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|G\/.*/gi, '');
  if (!/[ydhms]/i.test(symbols)) return { kind: symbols.includes('%') ? 'percent' : undefined, read: (value) => value };
  const isTime = /[hs]/i.test(symbols) && !/[yd]/i.test(symbols);
  const read = (days: number) => {
    if (days < 0 || days > LAST_DAY) return days;
    if (isTime) return writeClock(days);
    // biome-ignore lint/style/noRestrictedGlobals: this is calendar arithmetic, and reads no clock
    const moment = new Date(Math.round((days - epochDays) * DAY_SECONDS) * 1000).toISOString();
    return moment.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
  };
  return { kind: isTime ? 'time' : 'date', read };
}

/** By style number. A time reads as 1:30:00, a date as 2024-03-01, and 7 under the format 000 as 007. */
export function readNumberFormats(styles: XmlElement | undefined, countsFrom1904: boolean): NumberReader[] {
  const formats = childrenOf(childOf(styles, 'numFmts'), 'numFmt');
  const codes = new Map(formats.map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]));
  return childrenOf(childOf(styles, 'cellXfs'), 'xf').map(({ attributes: { numFmtId } }) =>
    createReader(
      codes.get(numFmtId) ?? findBuiltInCode(Number(numFmtId)),
      countsFrom1904 ? EPOCH_DAYS.from1904 : EPOCH_DAYS.from1900,
    ),
  );
}
