import type { Language } from '#core/base/text/text.ts';
import type { Words } from './blocks.ts';

/** Words as the text of an element or of a quoted attribute. Control characters, which HTML forbids, become spaces. */
export function escapeWords(words: Words, language: Language): string {
  return (typeof words === 'string' ? words : words[language])
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[^\P{Cc}\n]/gu, ' ');
}
