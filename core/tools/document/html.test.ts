import { expect, test } from 'vitest';
import { printHtml } from './html.ts';
import { drawChart } from './svg-chart.ts';

const [x, y] = [{ label: 'x' }, { label: 'y' }];
const readPath = (svg) => /<path d="([^"]*)" fill="none"/.exec(svg)[1];
const draw = (points, axis = y) => drawChart({ title: 't', x, y: axis, series: [{ label: 's', points }] }, 'en');

test('words stay text wherever a document can hold them', () => {
  const words = `</title></svg><script>"'&\u0000`;
  const cell = { words, aside: words };
  const series = [{ label: words, points: [[1, 1]] }];
  const blocks = [
    ...[{ heading: words }, { paragraph: words }, { list: [words, cell] }, { drawing: [words] }],
    { headings: [words, words], rows: [[words, cell]] },
    { chart: { title: words, x: { label: words }, y: { label: words }, series } },
  ];
  const answers = [{ question: words, answer: words, detail: words }];
  const html = printHtml({ title: words, lead: blocks, answers, sections: [{ title: words, blocks }] }, 'en');
  const escaped = '&#60;/title&#62;&#60;/svg&#62;&#60;script&#62;&#34;&#39;&#38; ';
  expect(html).toContain(escaped);
  expect(html.replaceAll(escaped, '')).not.toContain('script');
});

test('a line runs from edge to edge, and equal ratios are equal steps on a log axis', () => {
  const points = [1, 1e100, 1e200].map((value, at) => [at, value]);
  const [left, low, middle, mid, right, high] = readPath(draw(points, { ...y, isLog: true }))
    .match(/[\d.]+/g)
    .map(Number);
  expect([left, middle, right]).toEqual([84, 370, 656]);
  expect(low - mid).toBeCloseTo(mid - high, 0);
  expect(low).toBeGreaterThan(high);
});

test('points that an axis cannot show are left out, and a chart with none is not drawn', () => {
  const log = { ...y, isLog: true };
  const bad = [
    [1, 0],
    [2, Number.NaN],
    [3, Infinity],
  ];
  expect(draw([...bad, [4, 5]], log)).not.toMatch(/NaN|Infinity/);
  expect(draw(bad, log)).toBe('');
});

test('a long curve is thinned to what a page can show', () => {
  expect(draw(Array.from({ length: 50_000 }, (_, at) => [at, at % 97])).length).toBeLessThan(40_000);
});
