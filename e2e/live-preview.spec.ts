import { Grid } from './pages/grid.ts';
import { Preview } from './pages/preview.ts';
import { expect, test } from './support/test.ts';

test('the preview follows the selection, shows what an edit changed, and agrees with the command line', async ({
  app,
}) => {
  const [grid, preview] = [new Grid(app.page), new Preview(app.page)];
  const simulate = async (...words: string[]) =>
    JSON.parse((await app.runCli('simulate', app.project, '--json', ...words)).stdout);

  await grid.open('dishes');
  await expect(preview.restaurant).toContainText(/Lemonade/i);
  await grid.select('saltedPretzel', 'price');
  await expect(preview.restaurant).not.toContainText(/Lemonade/i);
  await grid.select('lemonade', 'cookSeconds');
  await preview.pickRestaurant('1');
  await expect(preview.restaurant).toContainText(/Lemonade/i);
  await expect(preview.figure('Time to finish')).toHaveAttribute(
    'title',
    `${(await simulate('--slot', '1')).seconds} s`,
  );
  await expect(preview.curve('income-ghost')).toHaveCount(0);

  await grid.type('lemonade', 'cookSeconds', '4');
  await expect(preview.restaurant).toContainText(/Lemonade/i);
  const slower = await simulate('--set', 'dishes.lemonade.cookSeconds=4');
  await expect(preview.figure('Whole campaign')).toHaveAttribute('title', `${slower.seconds} s`);
  await expect(preview.change('Time to finish')).toHaveText(/^\+/);
  await expect(preview.change('Whole campaign')).toHaveText(/^\+/);
  await expect(preview.curve('income-ghost')).toHaveCount(1);

  // A picked restaurant stays in view for whatever concerns every restaurant.
  await preview.pickRestaurant('103');
  await expect(preview.restaurant).toContainText('New York');
  await grid.open('policies');
  await preview.pickPolicy('Casual');
  await preview.settle();
  // This moves the time of day at which the casual player gets there, which the first curve drawn does not yet know.
  await grid.cell('casual', 'attended').getByRole('checkbox').click();
  const sets = ['dishes.lemonade.cookSeconds=4', 'policies.casual.attended=false'].flatMap((set) => ['--set', set]);
  const casual = await simulate(...sets, '--policy', 'casual');
  const { seconds } = casual.slots.find(({ id }: { id: number }) => id === 103);
  await expect(preview.figure('Time to finish')).toHaveAttribute('title', `${seconds} s`);

  await grid.open('dishes');
  await grid.type('lemonade', 'price', '0');
  await expect(preview.root.locator('.notice.error').first()).toContainText('Dishes › Lemonade › Price');
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(preview.curve()).toHaveCount(1);
  await expect(preview.root.locator('.notice.error')).toHaveCount(0);
});
