import type { Language } from '#core/base/text/text.ts';
import type { Block, Cell, Document, Words } from './blocks.ts';
import { escapeWords } from './escape.ts';
import { STYLE } from './style.ts';
import { drawChart } from './svg-chart.ts';

const LANGUAGE_TAGS = { en: 'en', zh: 'zh-Hans' };
/** The page has no script and fetches nothing. This has the browser hold it to that. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";
/** A table of no more rows than this is kept on one page. */
const SHORT_TABLE_ROWS = 8;

const classed = (name: string | false | undefined) => (name ? ` class="${name}"` : '');

function printBlock(block: Block, language: Language): string {
  const say = (words: Words) => escapeWords(words, language);
  const sayCell = (cell: Cell) => {
    if (typeof cell === 'string' || !('words' in cell)) return say(cell);
    return `<span${classed(cell.tone)}>${say(cell.words)}</span>${cell.aside ? `<small>${say(cell.aside)}</small>` : ''}`;
  };
  if ('heading' in block) return `<h3>${say(block.heading)}</h3>`;
  if ('paragraph' in block) return `<p${classed(block.tone)}>${say(block.paragraph)}</p>`;
  if ('list' in block) return `<ul>${block.list.map((item) => `\n<li>${sayCell(item)}</li>`).join('')}</ul>`;
  if ('drawing' in block) return `<pre>${say(block.drawing.join('\n'))}</pre>`;
  if ('chart' in block) return drawChart(block.chart, language);
  const { headings, rows, figures = [] } = block;
  if (rows.length === 0) return '';
  const aligned = (at: number) => classed(figures.includes(at) && 'figure');
  const printCell = (cell: Cell, at: number) =>
    at === 0 ? `<th scope="row">${sayCell(cell)}</th>` : `<td${aligned(at)}>${sayCell(cell)}</td>`;
  return [
    `<table${classed(rows.length <= SHORT_TABLE_ROWS && 'short')}>`,
    `<thead><tr>${headings.map((words, at) => `<th${aligned(at)}>${say(words)}</th>`).join('')}</tr></thead><tbody>`,
    ...rows.map((row) => `<tr>${row.map(printCell).join('')}</tr>`),
    '</tbody></table>',
  ].join('\n');
}

/** One file that needs nothing beside it. */
export function printHtml({ title, lead, answers, sections }: Document, language: Language): string {
  const say = (words: Words) => escapeWords(words, language);
  const print = (blocks: readonly Block[]) => blocks.flatMap((block) => printBlock(block, language) || []);
  const cards = answers.map(
    ({ question, answer, detail, tone }) =>
      `<div><dt>${say(question)}</dt><dd><strong${classed(tone)}>${say(answer)}</strong>${detail ? `<small>${say(detail)}</small>` : ''}</dd></div>`,
  );
  const links = sections.map((section, at) => `<a href="#part-${at + 1}">${say(section.title)}</a>`);
  return [
    '<!doctype html>',
    `<html lang="${LANGUAGE_TAGS[language]}">`,
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${say(title)}</title>`,
    `<style>${STYLE}</style>`,
    '</head>',
    '<body><main>',
    `<h1>${say(title)}</h1>`,
    ...print(lead),
    ...(cards.length > 0 ? ['<dl>', ...cards, '</dl>'] : []),
    `<nav>${links.join(' ')}</nav>`,
    ...sections.flatMap((section, at) => [
      `<section id="part-${at + 1}"><h2>${say(section.title)}</h2>`,
      ...print(section.blocks),
      '</section>',
    ]),
    '</main></body>',
    '</html>\n',
  ].join('\n');
}
