import { type Text, verbatim } from '#core/base/text/text.ts';
import { messages } from './messages.ts';

/** Characters of a formula, from `start` up to but not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Why a cell has no good value. It is thrown often, so it is not an Error and carries no stack. */
export class CellFault {
  readonly text: Text;
  readonly span: Span | undefined;
  /** The address of the cell that is really at fault, when this one only depends on it. */
  readonly cause: string | undefined;

  constructor(text: Text, span?: Span, cause?: string) {
    this.text = text;
    this.span = span && { start: span.start, end: span.end };
    this.cause = cause;
  }
}

const MAX_CANDIDATES = 500;

/** " Did you mean …?" for a name that is one slip away from a known one, or else nothing. */
export function hintAt(name: string, known: Iterable<string>): Text {
  const wanted = name.toLowerCase();
  let seen = 0;
  for (const candidate of known) {
    if (isOneSlipApart(wanted, candidate.toLowerCase())) return messages.didYouMean({ name: candidate });
    if (++seen === MAX_CANDIDATES) break;
  }
  return verbatim('');
}

/** A slip is one letter added, dropped or changed, or two swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  if (a === b) return true;
  if (a.length < 3 || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  return (
    swapped || a.slice(at + 1) === b.slice(at + 1) || a.slice(at) === b.slice(at + 1) || a.slice(at + 1) === b.slice(at)
  );
}
