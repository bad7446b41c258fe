const DAY_MS = 86_400_000;
export const YEAR_2000_MS = 946_684_800_000;
const YEAR_2100_MS = 4_102_444_800_000;

/** Seconds, milliseconds and microseconds of any date from 1974 to 2100 are of different sizes. */
function fromUnix(count: number): number {
  return count < 1e11 ? count * 1000 : count < 1e14 ? count : count / 1000;
}

const SPACE = 0x20;
const PLUS = 0x2b;
const COMMA = 0x2c;
const DASH = 0x2d;
const DOT = 0x2e;
const ZERO = 0x30;
const COLON = 0x3a;
const T = 0x54;
const Z = 0x5a;
/** Any number with this among its digits is below zero. Unlike NaN, it keeps the arithmetic whole. */
const NO_DIGIT = -10_000;

function digitAt(text: string, at: number, end: number): number {
  const digit = at < end ? text.charCodeAt(at) - ZERO : -1;
  return digit >= 0 && digit <= 9 ? digit : NO_DIGIT;
}

function pairAt(text: string, at: number, end: number): number {
  if (at + 1 >= end) return NO_DIGIT;
  const tens = text.charCodeAt(at) - ZERO;
  const ones = text.charCodeAt(at + 1) - ZERO;
  return tens >>> 0 <= 9 && ones >>> 0 <= 9 ? tens * 10 + ones : NO_DIGIT;
}

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];

/** The days from 1970 to the start of a month, of which 13 is the next January. Until 2100, every fourth year leaps. */
function countDays(year: number, month: number): number {
  const leapDays = (year - (month > 2 ? 1968 : 1969)) >> 2;
  return (year - 1970) * 365 + leapDays + (DAYS_BEFORE_MONTH[month - 1] as number);
}

function findDayMs(year: number, month: number, day: number): number {
  if (year < 1970 || month < 1 || month > 12) return Number.NaN;
  const days = countDays(year, month) + day - 1;
  return day >= 1 && days < countDays(year, month + 1) ? days * DAY_MS : Number.NaN;
}

function readZoneMinutes(text: string, from: number, end: number): number {
  if (from === end) return 0;
  const at = text.charCodeAt(from) === SPACE ? from + 1 : from;
  const sign = text.charCodeAt(at);
  const length = end - at;
  if ((length === 1 && sign === Z) || (length === 3 && text.startsWith('UTC', at))) return 0;
  const hasMinutes = length === 5 || (length === 6 && text.charCodeAt(at + 3) === COLON);
  const minutes =
    pairAt(text, at + 1, end) * 60 + (length === 3 ? 0 : hasMinutes ? pairAt(text, end - 2, end) : NO_DIGIT);
  return minutes < 0 ? Number.NaN : sign === PLUS ? minutes : sign === DASH ? -minutes : Number.NaN;
}

/** `Date.parse` is slower, takes a time with no zone as local, and makes a date of almost anything. */
function readIso(text: string, start: number, end: number): number {
  const year = pairAt(text, start, end) * 100 + pairAt(text, start + 2, end);
  const dayMs = findDayMs(year, pairAt(text, start + 5, end), pairAt(text, start + 8, end));
  if (end === start + 10) return dayMs;
  const hours = pairAt(text, start + 11, end);
  const minutes = pairAt(text, start + 14, end);
  if (hours < 0 || hours > 24 || minutes < 0 || minutes > 59) return Number.NaN;
  const gap = text.charCodeAt(start + 10);
  if ((gap !== T && gap !== SPACE) || text.charCodeAt(start + 13) !== COLON) return Number.NaN;
  let at = start + 16;
  let ms = 0;
  if (at < end && text.charCodeAt(at) === COLON) {
    ms = pairAt(text, at + 1, end) * 1000;
    if (ms < 0 || ms > 60_000) return Number.NaN;
    at += 3;
    if (at < end && (text.charCodeAt(at) === DOT || text.charCodeAt(at) === COMMA))
      for (let worth = 100; ++at < end; worth *= 0.1) {
        const digit = digitAt(text, at, end);
        if (digit < 0) break;
        ms += digit * worth;
      }
  }
  return dayMs + (hours * 60 + minutes - readZoneMinutes(text, at, end)) * 60_000 + ms;
}

/** Digits only: Excel's 1.7E+12 has lost the time of day. */
function readUnix(text: string, start: number, end: number): number {
  let count = 0;
  let scale = 0;
  for (let at = start; at < end; at++) {
    const digit = digitAt(text, at, end);
    if (digit >= 0) {
      count = count * 10 + digit;
      scale *= 10;
    } else if (scale === 0 && at > start && text.charCodeAt(at) === DOT) scale = 1;
    else return Number.NaN;
  }
  return end > start ? fromUnix(count / (scale || 1)) : Number.NaN;
}

function readCompactIso(text: string): number {
  const spelledOut = text.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)/, '$1-$2-$3T$4:$5:$6');
  return spelledOut === text ? Number.NaN : readIso(spelledOut, 0, spelledOut.length);
}

/** As a spreadsheet saves it where the year comes first: 2025/3/4 9:05. Nothing tells 3/4/2025 from 4/3/2025. */
function readYearFirst(text: string): number {
  const [, year, month = '', day = '', hours = '', rest] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?) +(\d\d?)(:.*)$/.exec(text) ?? [];
  if (rest === undefined) return Number.NaN;
  const spelledOut = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}T${hours.padStart(2, '0')}${rest}`;
  return readIso(spelledOut, 0, spelledOut.length);
}

/** Milliseconds since 1970, from a date and time (in UTC unless it names a zone) or a Unix time. NaN if it is neither. */
export function readTimeMs(text: string, start = 0, end = text.length): number {
  const isLong = end - start >= 10;
  let ms: number;
  if (isLong && text.charCodeAt(start + 4) === DASH && text.charCodeAt(start + 7) === DASH)
    ms = readIso(text, start, end);
  else if (isLong && text.charCodeAt(start + 8) === T) ms = readCompactIso(text.slice(start, end));
  else ms = readUnix(text, start, end);
  if (isLong && Number.isNaN(ms)) ms = readYearFirst(text.slice(start, end));
  return ms >= 0 && ms < YEAR_2100_MS ? ms : Number.NaN;
}

/** The last moment of a day that is given alone, or else the time itself. */
export function readEndMs(written: string): number {
  return readTimeMs(written) + (/^\d{4}-\d\d-\d\d$/.test(written) ? DAY_MS - 0.001 : 0);
}

const pad = (count: number) => String(Math.floor(count)).padStart(2, '0');

/** As 2025-03-31, in UTC. */
export function formatDay(ms: number): string {
  const days = Math.floor(ms / DAY_MS);
  let [year, month] = [1970, 1];
  while (countDays(year + 1, 1) <= days) year++;
  while (countDays(year, month + 1) <= days) month++;
  return `${year}-${pad(month)}-${pad(days - countDays(year, month) + 1)}`;
}

export function formatMoment(ms: number): string {
  const seconds = (ms % DAY_MS) / 1000;
  return `${formatDay(ms)} ${[seconds / 3600, (seconds / 60) % 60, seconds % 60].map(pad).join(':')} UTC`;
}
