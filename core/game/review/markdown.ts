import type { Language } from '#core/base/text/text.ts';
import { type Block, type Limits, outlineReview, type Review } from './review.ts';

/** A pull request is for reading, and its text has a size limit, so long lists are cut and say so. */
const LIMITS: Limits = { rowsPerTable: 50, layouts: 5, pacingLines: 15 };

/** A designer's text stays text: no markup, no table cell ended, and nobody mentioned. */
function escapeText(words: string): string {
  return words
    .replace(/[\\`*_[\]<>|~&$#]/g, '\\$&')
    .replaceAll('@', '@<!-- -->')
    .replace(/\r?\n/g, '<br>')
    .replace(/\p{Cc}/gu, ' ');
}

/** At the start of a line, these would begin a list or a rule. */
const escapeLine = (words: string) =>
  escapeText(words)
    .trimStart()
    .replace(/^(\d*)([-+=.)])/, '$1\\$2');

function printBlock(block: Block): string[] {
  if ('heading' in block) return [`### ${escapeText(block.heading)}`];
  if ('paragraph' in block) return [escapeLine(block.paragraph)];
  if ('list' in block) return block.list.map((item) => `- ${escapeLine(item)}`);
  if ('drawing' in block) return ['```', ...block.drawing, '```'];
  const [headings = [], ...rows] = block.table.map((row) => row.map(escapeText));
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
}

/** The lines of a review for a pull request. */
export function printMarkdown(review: Review, language: Language): string[] {
  return outlineReview(review, language, LIMITS)
    .flatMap((block) => ['', ...printBlock(block)])
    .slice(1);
}
