const DAY_MS = 86_400_000;
export const YEAR_2000_MS = 946_684_800_000;
const YEAR_2100_MS = 4_102_444_800_000;

/** Seconds, milliseconds and microseconds of any date from 1974 to 2100 are of different sizes. */
function fromUnix(count: number): number {
  return count < 1e11 ? count * 1000 : count < 1e14 ? count : count / 1000;
}

const digitAt = (text: string, at: number) => {
  const digit = text.charCodeAt(at) - 48;
  return digit >= 0 && digit <= 9 ? digit : Number.NaN;
};
const pairAt = (text: string, at: number) => digitAt(text, at) * 10 + digitAt(text, at + 1);

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];

/** The days from 1970 to the start of a month, of which 13 is the next January. Until 2100, every fourth year leaps. */
function countDays(year: number, month: number): number {
  const leapDays = Math.floor((year - (month > 2 ? 1968 : 1969)) / 4);
  return (year - 1970) * 365 + leapDays + (DAYS_BEFORE_MONTH[month - 1] ?? Number.NaN);
}

function findDayMs(year: number, month: number, day: number): number {
  const days = countDays(year, month) + day - 1;
  return day >= 1 && days < countDays(year, month + 1) ? days * DAY_MS : Number.NaN;
}

function readZoneMinutes(text: string, from: number): number {
  const at = text[from] === ' ' ? from + 1 : from;
  const [sign, length] = [text[at], text.length - at];
  if (length === 0 || (length === 1 && (sign === 'Z' || sign === 'z'))) return 0;
  if (length === 3 && text.endsWith('UTC')) return 0;
  if (sign !== '+' && sign !== '-') return Number.NaN;
  const hasMinutes = length === 5 || (length === 6 && text[at + 3] === ':');
  const minutes = length === 3 ? 0 : hasMinutes ? pairAt(text, text.length - 2) : Number.NaN;
  return (sign === '-' ? -1 : 1) * (pairAt(text, at + 1) * 60 + minutes);
}

/** `Date.parse` is slower, takes a time with no zone as local, and makes a date of almost anything. */
function readIso(text: string): number {
  const dayMs = findDayMs(pairAt(text, 0) * 100 + pairAt(text, 2), pairAt(text, 5), pairAt(text, 8));
  if (text.length === 10) return dayMs;
  if ((text[10] !== 'T' && text[10] !== ' ' && text[10] !== 't') || text[13] !== ':') return Number.NaN;
  const [hours, minutes] = [pairAt(text, 11), pairAt(text, 14)];
  let [at, seconds] = [16, 0];
  if (text[at] === ':') {
    seconds = pairAt(text, 17);
    at = 19;
    if (text[at] === '.' || text[at] === ',')
      for (let worth = 0.1; digitAt(text, ++at) >= 0; worth /= 10) seconds += digitAt(text, at) * worth;
  }
  if (hours > 24 || minutes > 59 || seconds >= 61) return Number.NaN;
  return dayMs + ((hours * 60 + minutes - readZoneMinutes(text, at)) * 60 + seconds) * 1000;
}

const COMPACT_ISO = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)/;

function readText(text: string): number {
  if (text[4] === '-' && text[7] === '-') return readIso(text);
  if (text[8] === 'T')
    return COMPACT_ISO.test(text) ? readIso(text.replace(COMPACT_ISO, '$1-$2-$3T$4:$5:$6')) : Number.NaN;
  // Digits only: Excel's 1.7E+12 has lost the time of day.
  let [count, at] = [0, 0];
  for (; digitAt(text, at) >= 0; at++) count = count * 10 + digitAt(text, at);
  if (at === 0) return Number.NaN;
  if (text[at] === '.') for (let worth = 0.1; digitAt(text, ++at) >= 0; worth /= 10) count += digitAt(text, at) * worth;
  return at === text.length ? fromUnix(count) : Number.NaN;
}

/** Milliseconds since 1970, from ISO 8601 (in UTC unless it names a zone) or a Unix time. NaN if it is neither. */
export function readTimeMs(cell: string): number {
  const ms = readText(cell);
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
