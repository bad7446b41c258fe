import type { Failure } from '#core/base/text/failure.ts';
import { joinTexts, type Text, text, verbatim } from '#core/base/text/text.ts';

/** A failure's words, after its file and line unless they name the file themselves. */
export function describeFailure({ text: words, place: { file, line } }: Pick<Failure, 'text' | 'place'>): Text {
  if (!file || words.en.includes(file)) return words;
  return joinTexts([verbatim(line ? `${file}:${line}` : file), words], text(': ', '：'));
}

export function describeTime(timeMs: number): Text {
  const format = (locale: string) =>
    new Date(timeMs).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'medium' });
  return text(format(navigator.language.startsWith('en') ? navigator.language : 'en'), format('zh-CN'));
}
