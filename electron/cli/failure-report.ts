import type { Language } from '#core/base/text/text.ts';
import { toFailure } from '../host/failures.ts';
import { ContentFailure, type Report } from './command.ts';
import { messages } from './messages.ts';
import { formatFailure } from './output.ts';

/** Whatever was thrown, in both forms. */
export function reportFailure(error: unknown, language: Language): Report {
  const { text, place } = toFailure(error);
  const details = error instanceof ContentFailure ? error.details : {};
  const message = formatFailure(text[language], place);
  return {
    json: { error: { message, ...place }, ...details.json },
    lines: [`${messages.error[language]}: ${message}`, ...(details.lines ?? [])],
  };
}
