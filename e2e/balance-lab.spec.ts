import { Grid } from './pages/grid.ts';
import { Lab } from './pages/lab.ts';
import { expect, test } from './support/test.ts';

const rows = (...list) => ({ rows: list });

// A stand's 24 waits are 60 s × (1.1 ÷ 1.08)^n: 29m 53s in all, and the last is 1m 32s.
const TWO_CITIES = {
  'idlewright.json': { formatVersion: 1, name: 'Two cities', systems: ['tycoon'] },
  'settings.json': { wallSeconds: 150 },
  'tables/cities.json': rows(
    { key: 'Town', mult: 1, costMult: 1 },
    { key: 'NewYork', name: 'New York', mult: 1, costMult: 1 },
  ),
  'tables/templates.json': rows({ key: 'Stand', maxLevel: 25 }),
  'tables/dishes.json': rows({ key: 'lemonade', name: 'Lemonade', price: 6, cookSeconds: 2, unlockCost: 10 }),
  'tables/stations.json': rows({ key: 'press', template: 'Stand', dish: 'lemonade' }),
  'tables/slots.json': rows(
    { key: 'first', city: 'Town', template: 'Stand' },
    { key: 'second', city: 'NewYork', template: 'Stand' },
  ),
  'tables/policies.json': rows({ key: 'active', name: 'Active', attended: true }),
  'tables/targets.json': rows({ key: 'brisk', name: 'Brisk', policy: 'active', city: 'NewYork', min: 600, max: 2400 }),
};

test.describe('a small campaign', () => {
  test.use({ project: { files: TWO_CITIES } });

  test('a designer pins a baseline, makes a city dearer, and follows the wall to its cause @core', async ({
    app: { page },
  }) => {
    const [lab, grid] = [new Lab(page), new Grid(page)];
    await lab.open();
    await expect(lab.figures('Active').first()).toHaveText('59m 45s');
    await expect(lab.chart('Time for each city')).toContainText('Target met');
    const surface = lab.chart('Time for each city').getByRole('slider');
    await surface.press('+');
    const showAll = lab.chart('Time for each city').getByRole('button', { name: 'Show all' });
    await expect(showAll).toBeVisible();
    await surface.dblclick();
    await expect(showAll).toHaveCount(0);
    // A click would have opened a restaurant.
    await expect(surface).toBeVisible();
    await expect(lab.flags).toContainText('No wait passes the limit');
    await Promise.all([
      page.waitForResponse((response) => response.request().postData()?.includes('tables/cities.json') ?? false),
      lab.press('Pin as baseline'),
    ]);
    await page.reload();
    await expect(lab.changes).toBeVisible();

    await grid.open('cities');
    await grid.type('NewYork', 'costMult', '2');
    await expect(lab.changes.getByRole('listitem')).toContainText([
      'New York takes 29m 53s longer for Active.',
      'The target “Brisk” is now missed.',
      'Active meets a wall in 1 more slot.',
    ]);

    await lab.open('Targets');
    const targets = new Grid(page, 'targets');
    await expect(targets.row('brisk')).toContainText(/Too high\s*59m 45s\s*29m 53s\s*10m to 40m/);
    await targets.select('brisk', 'name');
    await lab.press('Show on a chart');
    await expect(lab.chart('Time for each city')).toContainText('Target missed');
    await expect(lab.chart('Time for each city')).toContainText('Active, baseline');
    const csv = String(await lab.save('Time for each city', 'CSV'));
    expect(csv).toMatch(/^Active,2,3585\.\d+,New York\r?$/m);
    expect(csv).toMatch(/^"Active, baseline",2,1792\.\d+/m);

    await expect(lab.flags).toContainText('Active waits 3m 3s for “Lemonade level 25”.');
    await lab.flags.getByRole('button', { name: 'Why?' }).click();
    await expect(lab.why).toContainText('Active, 59m 45s into New York · Stand');
    // Level 24 earns 3 × 1.08^23, and level 25 costs 180 × 1.1^23 in a city that doubles it.
    await expect(lab.why.locator('.why-line', { hasText: 'Income a second' }).locator('.number')).toHaveText('17.61');
    await expect(lab.why).toContainText('Saving for “Lemonade level 25”: 3m 3s of these takings');
    await expect(lab.why).toContainText(/Base cost\s*1\.612K\s*City cost multiplier\s*× 2/);
    await expect(lab.chart('Income a second over time').locator('[data-series="wall0"]')).toBeVisible();
    await expect(lab.flags.getByRole('button', { name: 'Go to cell' })).toHaveAttribute(
      'title',
      'stations.press.levelCost',
    );

    await lab.why.getByRole('button', { name: 'Dish price' }).click();
    const dishes = new Grid(page, 'dishes');
    await dishes.expectActive('lemonade', 'price');
    await dishes.type('lemonade', 'price', 'free');
    await lab.open();
    await expect(lab.main.locator('.notice.error')).toContainText('Dishes › Lemonade › Price');
    expect(await lab.main.innerHTML()).not.toContain('NaN');

    await lab.changes.getByRole('button', { name: 'Go back to the baseline' }).click();
    await expect(lab.figures('Active').first()).toHaveText('29m 53s');
    await lab.changes.getByRole('button', { name: 'Unpin the baseline' }).click();
    await expect(lab.changes).toHaveCount(0);
  });
});

test.describe('a small campaign with a knob', () => {
  const knob = { key: 'cost', name: 'Town costs', address: 'cities.Town.costMult', min: 1, max: 9, step: 1 };
  test.use({ project: { files: { ...TWO_CITIES, 'tables/knobs.json': rows(knob) } } });

  test('after a run of edits every chart comes to the last, whether it is in view or not', async ({
    app: { page },
  }) => {
    const lab = new Lab(page);
    await lab.open();
    await lab.show('Restaurant');
    const horizons = lab.chart('The three horizons');
    await expect(horizons).toHaveAttribute('aria-busy', 'false');
    await expect(horizons).not.toBeInViewport();

    const slider = page.getByRole('slider', { name: 'Town costs' });
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await slider.press(key);
    // Three times 1792.68 s. Saving waits for a chart that is out of date.
    expect(String(await lab.save('The three horizons', 'CSV'))).toMatch(/^Next restaurant,0,5378\.0\d+/m);
    await slider.press('ArrowLeft');
    expect(String(await lab.save('The three horizons', 'CSV'))).toMatch(/^Next restaurant,0,3585\.\d+/m);
    await slider.press('ArrowLeft');
    expect(String(await lab.save('Income a second over time', 'CSV'))).toMatch(/^Active,1792\.\d+,/m);
    await expect(lab.figures('Active').first()).toHaveText('29m 53s');
    expect(String(await lab.save('Wait for each purchase', 'CSV'))).toMatch(/^Active,60,60,Lemonade level 2\r?$/m);

    const download = page.waitForEvent('download');
    await lab.save('Wait for each purchase', 'PNG');
    expect((await download).suggestedFilename()).toBe('Town Stand ID 1 Wait for each purchase.png');

    // The first dot is at the left edge, and the longest wait is the last.
    await lab
      .chart('Wait for each purchase')
      .getByRole('slider')
      .click({ position: { x: 2, y: 100 } });
    await expect(lab.why).toContainText('Saving for “Lemonade level 2”');
    await lab.press('1m 32s');
    await expect(lab.why).toContainText('Saving for “Lemonade level 25”');

    const box = page.getByRole('textbox', { name: 'Town costs' });
    await box.selectText();
    await page.keyboard.type('50\n');
    await expect(page.getByText('Enter a number from 1 to 9.').first()).toBeVisible();
    await box.blur();
    await expect(box).toHaveValue('1');
  });
});

test.describe('the night market', () => {
  test.use({ project: 'night-market' });

  test('a designer checks luck, attention and a casual player’s day', async ({ app }) => {
    const { page } = app;
    const lab = new Lab(page);
    const income = 'Income a second over time';
    await lab.open();
    await lab.choose('How long to play', 'First 4h');
    await expect(lab.figures('Active').first()).toHaveText('4h');
    await expect(lab.chart(income).locator('.chart-goal')).toHaveCount(2);
    await lab.chart(income).getByRole('slider').press('+');
    await expect(lab.chart('Income share by dish').getByRole('button', { name: 'Show all' })).toBeVisible();
    await lab.chart(income).getByRole('slider').press('Enter');
    await expect(lab.why.getByRole('button', { name: 'Staff' }).first()).toBeVisible();

    await lab.choose('Luck', 'P10–P90 of 20 runs');
    await expect(lab.chart(income)).toContainText('Active, P50');
    expect(String((await lab.save(income, 'PNG')).subarray(1, 4))).toBe('PNG');
    await lab.choose('Luck', 'Average luck');

    await lab.show('Attention');
    const { json } = await app.runCli('simulate', app.project, '--compare', '--hours', '4', '--json');
    await expect(lab.stat('Own takings')).toHaveText(`× ${Number(json.endTakings.toPrecision(3))}`);
    await expect(lab.stat('Time to catch up')).toHaveText(`× ${Number(json.timeAhead.toPrecision(3))}`);

    // From 22:10 to 08:00 is 9h 50m, of which the cap pays 8h. With the first visit at 06:00 it pays all.
    await lab.show('Visits');
    await expect(lab.figures('Day 2, 08:00').nth(2)).toContainText('(19%)');
    await lab.press('Edit the schedule');
    await new Grid(page, 'visits').type('morning', 'startSeconds', '6h');
    await expect(lab.main.getByTitle('06:00 – 06:10')).toBeVisible();
    await new Grid(page, 'policies').type('active', 'tapsPerSecond', '50');
    await lab.open();
    await expect(lab.figures('Day 2, 06:00').first()).toHaveText('7h 50m');
    await expect(lab.stat('Returns cut by the offline cap')).toHaveText('0');

    await lab.show('Attention');
    await expect(lab.main.locator('.notice.warning')).toContainText('outside the range of 1.3 to 1.5');
  });

  test('a designer edits the cosmetic pool and sees the odds and the days', async ({ app: { page } }) => {
    const lab = new Lab(page);
    const [rarities, cosmetics] = [new Grid(page, 'rarities'), new Grid(page, 'cosmetics')];
    await lab.open('Cosmetic draws');
    // The weights are 12 × 50, 8 × 25, 5 × 10 and 3 × 5: 865 in all.
    await expect(cosmetics.cell('redPaperLantern', 'oneIn')).toHaveText('17.3');
    const typical = (player) => lab.figures(player).nth(1).locator('strong');
    await expect(typical('With adverts')).toHaveText(/^\d+$/);
    const days = Number(await typical('Without adverts').innerText());
    expect(Math.abs(Number(await typical('With adverts').innerText()) - days / 2)).toBeLessThanOrEqual(8);

    await rarities.type('legendary', 'weight', '50');
    await expect(cosmetics.cell('redPaperLantern', 'odds')).toHaveText('5%');
    await expect(lab.figures('Without adverts').nth(1)).toContainText(`was ${days}`);
    expect(Number(await typical('Without adverts').innerText())).toBeLessThan(days);

    await rarities.type('legendary', 'weight', '-1');
    await expect(lab.main.locator('.notice.warning')).toContainText(
      'These results leave out 3 rows that are unfinished or wrong.',
    );
    await expect(page.getByRole('button', { name: 'minimum of 0. Rarities › Legendary › Weight' })).toBeVisible();
  });
});

test('the world tour is seen whole, and a long run of seeds can be cancelled', async ({ app: { page } }) => {
  const lab = new Lab(page);
  await lab.open();
  await lab.press('Slot');
  await expect(lab.figures('Casual').first()).toHaveText(/\d/, { timeout: 60_000 });
  expect(String(await lab.save('Time for each slot', 'CSV')).match(/^Casual,/gm)).toHaveLength(416);

  await lab.choose('Measure', 'Dishes open');
  await expect(lab.chart('Dishes open along the campaign').locator('.chart-goal')).toHaveCount(1);

  // Their worker is kept from loading, so that the runs cannot end before the click on any machine.
  await page.route(/worker/, () => {});
  await lab.choose('Luck', 'P10–P90 of 500 runs');
  await lab.press('Cancel');
  await expect(lab.main.getByRole('button', { name: 'Run again' })).toBeVisible();
  await lab.choose('Luck', 'Average luck');

  await lab.chart('Time for each slot').getByRole('slider').press('Enter');
  await expect(lab.chart('Traffic against capacity')).toContainText('Held back by');
  await expect(lab.chart('The three horizons')).toContainText('Next city');

  await lab.main.getByRole('checkbox', { name: 'Overlay players' }).check();
  await expect(lab.chart('Traffic against capacity')).toContainText('Capacity: Casual');
  await expect(lab.chart('Income share by dish: Idle')).toBeVisible();
  await lab.choose('Horizon', 'Next city');
  await expect(lab.chart('The three horizons').locator('.recharts-line-curve')).toHaveCount(3);
});
