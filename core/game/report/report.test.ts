import { describe, expect, test } from 'vitest';
import { insertRows, setCell } from '#core/engine/edits/rows.ts';
import { readWholeProject, writeProject } from '#core/engine/files/files.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, readSample } from '#core/testing/projects.ts';
import { printHtml } from '#core/tools/document/html.ts';
import { packOf } from '#core/tools/export/testing/packs.ts';
import { parsePack } from '#core/tools/pack/open-pack.ts';
import { parseShippedRecord, printShippedRecord } from '#core/tools/release/shipped-record.ts';
import { addVariant, setVariantCells } from '#core/tools/variants/edits.ts';
import { applyVariant } from '#core/tools/variants/view.ts';
import { buildReport } from './report.ts';
import { readRows, say } from './testing/reading.ts';

const set = (project, address, value) => setCell(project, parseAddress(address), value);
const report = (project, earlier?) => buildReport(new Resolver(project), { language: 'en', earlier });
const listAnswers = ({ answers }) => answers.map(({ answer }) => say(answer));
const listTitles = ({ sections }) => sections.map(({ title }) => say(title));

// One dish of 1 coin a second, and one level to buy: so the campaign takes that level's cost in seconds.
const DAY = 86_400;
const slow = buildProject(
  {
    ...LEMONADE_STAND,
    templates: [{ key: 'Stand', name: 'Corner stand', maxLevel: 2 }],
    dishes: [{ key: 'lemonade', name: 'Lemonade', price: 1, cookSeconds: 1, unlockCost: 1 }],
    stations: [{ key: 'press', template: 'Stand', dish: 'lemonade', levelCost: 3 * DAY, maxCookers: 1 }],
    targets: [
      { key: 'week', name: 'Within a week', policy: 'idle', metric: 'seconds', max: 7 * DAY },
      { key: 'hour', name: 'Within an hour', policy: 'idle', metric: 'seconds', max: 3600 },
    ],
  },
  { traffic: false, attendedBonus: 1 },
);

test('it opens with the targets, the days of content and the walls, and the cell behind each wall', () => {
  const made = report(slow);
  expect(listAnswers(made)).toEqual([
    '1 of 2 met',
    expect.stringMatching(/ to \d.* days$/),
    'In 1 restaurant',
    'Not compared',
  ]);
  expect(listTitles(made)).toEqual(['Targets', 'Days of content', 'Walls', 'Pace']);
  expect(readRows(made, 'Targets')[0]).toEqual(['Within an hour', 'Idle', 'at most 1h', '3d', 'Missed']);
  expect(readRows(made, 'Days')[1]).toEqual(['Idle', 'Without a break', '3 days', '3d', 'Has finished the restaurant']);
  expect(readRows(made, 'Walls')).toEqual([
    ['Corner stand', 'Active', '3d', expect.stringMatching(/^Lemonade level 2 \/ Stations › Lemonade .*cost/i)],
  ]);
});

test('an endless restaurant lasts until its last station opens, even if that is after the usual day of play', () => {
  const endless = insertRows(set(set(slow, 'slots.first.endless', true), 'stations.press.maxLevel', 1), 'stations', [
    { key: 'second', template: 'Stand', dish: 'lemonade', openCost: 12 * DAY, maxLevel: 1, maxCookers: 1 },
  ]);
  const readIdle = (project) => readRows(report(project), 'Days')[1].slice(2);
  expect(readIdle(endless)).toEqual(['12 days', '12d', expect.stringContaining('every station')]);
  expect(readIdle(set(endless, 'stations.second.openCost', 400 * DAY))[0]).toBe('more than 365 days');
});

test('a project gives the same bytes once it has been saved and opened, in each language', () => {
  const print = (project, language) => printHtml(buildReport(new Resolver(project), { language }), language);
  const reopened = readWholeProject(writeProject(slow)).project;
  expect(print(reopened, 'en')).toBe(print(slow, 'en'));
  expect(print(reopened, 'zh')).toBe(print(slow, 'zh'));
  expect(print(slow, 'zh')).toContain('2 项中达成 1 项');
});

test('a project with errors says so first, and claims no target or absence of walls', () => {
  const made = report(set(slow, 'dishes.lemonade.price', 'free'));
  expect(say(made.lead[0].paragraph)).toMatch(/1 error .*Dishes › Lemonade › Price: “free”/);
  expect(listAnswers(made).slice(0, 3)).toEqual(['0 of 2 met', 'Cannot be measured', 'Cannot be measured']);
});

test('a project with no campaign gets a list of what it holds', () => {
  expect(listTitles(report(readSample('river-trade')))).toEqual(['What the project holds']);
});

test('variants are set beside the base, whichever of them the report is of', () => {
  const project = setVariantCells(addVariant(slow, 'B', { name: 'Cheap' }), 'B', [
    [parseAddress('stations.press.levelCost'), 1800],
  ]);
  for (const shown of [undefined, 'B']) {
    const [base, variant, cell] = readRows(report(applyVariant(project, shown)), 'Variants');
    expect([base[2], base.at(-1), variant[0], variant[2], variant.at(-1)]).toEqual([
      '3 days',
      '1 of 2',
      'Cheap',
      '30m',
      '2 of 2',
    ]);
    expect(cell[0]).toMatch(/^Stations › Lemonade/);
  }
  expect(say(report(applyVariant(project, 'B')).lead[0].paragraph)).toContain('“Cheap”, and not the base');
});

describe('what changed', () => {
  const quicker = insertRows(set(slow, 'stations.press.levelCost', DAY), 'dishes', [
    { key: 'tea', name: 'Tea', price: 9, cookSeconds: 1, unlockCost: 9 },
  ]);
  const shipped = parseShippedRecord(printShippedRecord(parsePack(packOf(slow))));
  const readChange = (project, earlier) => listAnswers(report(project, earlier)).at(-1);

  test('since a revision is told in pace, and then cell by cell', () => {
    const made = report(quicker, { revision: 'v1', project: slow });
    const { blocks } = made.sections.find(({ title }) => title.en === 'Since revision v1');
    expect(blocks[0].list.map(say)).toContain('Corner stand takes 2d less for Idle.');
    expect([listAnswers(made).at(-1), readRows(made, 'Appendix').length]).toEqual(['2 changes', 2]);
  });

  test('since the shipped release is told in full only from a commit that is what shipped', () => {
    expect(readChange(slow, { shipped })).toBe('Nothing');
    expect(readChange(quicker, { shipped, project: slow })).toBe('2 changes');
    const made = report(quicker, { shipped, project: set(slow, 'dishes.lemonade.price', 2) });
    expect([listAnswers(made).at(-1), readRows(made, 'Since')]).toEqual([
      'The content differs',
      [['Dishes', '1 / Tea', '–']],
    ]);
  });
});
