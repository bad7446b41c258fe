import { Files } from './pages/files.ts';
import { Preview } from './pages/preview.ts';
import { expect, test } from './support/test.ts';

const table = (...rows) => ({ rows });

// Each city's stand has one level to buy, which takes levelCostFactor × cookSeconds × costMult seconds: 600 at first.
const cities = ['Ashby', 'Brill', 'Corfe'];
test.use({
  project: {
    files: {
      'idlewright.json': { formatVersion: 1, name: 'Stands', systems: ['tycoon'] },
      'settings.json': { traffic: false, attendedBonus: 1, levelCostFactor: 300 },
      'tables/cities.json': table(...cities.map((key) => ({ key, mult: 1 }))),
      'tables/slots.json': table(...cities.map((city) => ({ key: `${city}Stand`, city, template: 'Stand' }))),
      'tables/templates.json': table({ key: 'Stand', maxLevel: 2 }),
      'tables/dishes.json': table({ key: 'tea', price: 6, cookSeconds: 2, unlockCost: 0 }),
      'tables/stations.json': table({ key: 'urn', template: 'Stand', dish: 'tea' }),
      'tables/policies.json': table({ key: 'active' }),
      'tables/targets.json': table({
        key: 'time',
        name: 'First stand',
        policy: 'active',
        slot: 'AshbyStand',
        min: 750,
        max: 850,
      }),
      'tables/knobs.json': table({
        key: 'cook',
        name: 'Cook time',
        address: 'dishes.tea.cookSeconds',
        min: 1.9,
        max: 2.1,
        step: 0.1,
      }),
    },
  },
});

test('a designer finds a target out of reach, adds a knob, sees what moves it, and accepts a proposal', async ({
  app,
}) => {
  const { page } = app;
  const [files, preview] = [new Files(page), new Preview(page)];
  await page.locator('[data-page=tuning]').click();
  await files.press('Find the numbers');
  await expect(page.getByText('At their bounds: Cook time.')).toBeVisible();
  await expect(page.getByRole('row', { name: /First stand/ })).toContainText('2m under');
  await files.press('Discard');

  await files.press('Add a knob…');
  await page.keyboard.type('levelCostFactor');
  await page.keyboard.press('Enter');
  await files.press('Add a knob');
  await preview.root.getByRole('slider', { name: 'Level cost factor' }).press('PageUp');
  await expect.poll(() => preview.read('Time to finish')).toBeCloseTo(310 * 2);
  await page.keyboard.press('ControlOrMeta+Z');

  await files.press('Sensitivity');
  await files.press('To its bounds');
  await expect(page.getByRole('figure', { name: 'Which knobs move it' }).getByRole('button')).toHaveText([
    /^Level cost factor-67%(\+200%|×3)$/,
    'Cook time-5%+5%',
  ]);
  await expect(page.getByRole('figure', { name: 'Sweep of Level cost factor' })).toContainText('Wanted');

  await files.press('Tune');
  await files.press('Find the numbers');
  await expect(page.getByText('1 change meets every target.')).toBeVisible();
  await expect(page.getByRole('row', { name: /Level cost factor/ }).getByRole('cell')).toHaveText([
    '300',
    '400',
    '+33%',
  ]);
  await files.press('Accept');
  await expect.poll(() => preview.read('Time to finish')).toBeCloseTo(800);
  await files.save();
  expect(JSON.parse(app.readFile('settings.json')).levelCostFactor).toBe(400);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => preview.read('Time to finish')).toBeCloseTo(600);
});

test('a designer draws the pacing and gets the cost multipliers that give it @core', async ({ app }) => {
  const { page } = app;
  const files = new Files(page);
  await page.locator('[data-page=tuning]').click();
  await files.press('Draw the pacing');
  // The chart's top is 15 minutes. The stroke runs from 5 at the first city to 15 at the last.
  const { x, y, width, height } = await page.getByRole('slider', { name: /^Wanted time/ }).boundingBox();
  await page.mouse.move(x + width / 6, y + (height * 2) / 3);
  await page.mouse.down();
  await page.mouse.move(x + (width * 5) / 6, y + 1);
  await page.mouse.up();
  await files.press('Find the cost multipliers');
  await files.press('Sensitivity');
  await files.press('Draw the pacing');
  await expect(page.getByText('3 cities follow the sketch.')).toBeVisible();
  await files.press('Accept');
  await files.save();
  expect(JSON.parse(app.readFile('tables/cities.json')).rows.map(({ costMult }) => costMult)).toEqual([
    0.5,
    undefined,
    1.5,
  ]);
});

test('idlewright tune gives one answer on any number of cores, and writes only when told to', async ({
  workspace,
  project,
}) => {
  const folder = workspace.addProject(project);
  const run = (...words) => workspace.runCli('tune', folder, '--json', '--seed', '3', ...words);
  const cookSeconds = async () => (await workspace.runCli('eval', folder, 'dishes.tea.cookSeconds', '--json')).json;
  expect(await run()).toMatchObject({
    code: 1,
    json: { targets: [{ met: false, missedBy: expect.closeTo(-120) }], atBounds: [{ knob: 'cook', bound: 'max' }] },
  });

  const wider = ['--set', 'knobs.cook.max=9'];
  const [one, three] = [await run(...wider, '--cores', '1'), await run(...wider, '--cores', '3')];
  expect(one).toMatchObject({
    code: 0,
    json: { changes: [{ address: 'dishes.tea.cookSeconds', from: 2, to: 2.5 }], written: false },
  });
  expect(three.json).toEqual(one.json);
  expect(await cookSeconds()).toBe(2);
  await run(...wider, '--write');
  expect(await cookSeconds()).toBe(2.5);
});
