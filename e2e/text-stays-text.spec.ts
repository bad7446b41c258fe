import { readSampleFiles } from '#core/testing/projects.ts';
import { expect, test } from './support/test.ts';

const MARKUP = `</script>"'><img planted src=x onerror=alert(1)>{name}$&`;

/** The night market, the river trade and a layout, with markup in every name, note and description. */
function plantMarkup() {
  const parse = (sample: string) =>
    Object.fromEntries([...readSampleFiles(sample)].map(([path, text]) => [path, JSON.parse(text)]));
  const [stall, river, tour] = ['night-market', 'river-trade', 'world-tour'].map(parse);
  const files = {
    ...river,
    ...stall,
    'settings.json': { ...river['settings.json'], ...stall['settings.json'] },
    'layouts/ParkBooth.json': tour['layouts/ParkBooth.json'],
    'tables/layouts.json': { rows: tour['tables/layouts.json'].rows.filter(({ key }) => key === 'ParkBooth') },
    'tables/gates.json': { rows: [{ key: '<img planted>', name: '', playerLevel: 2 }] },
  };
  files['idlewright.json'].systems.push('market');
  // A reference that leads nowhere is quoted in its problem.
  files['tables/notes.json'].rows.push({ key: 'lost', address: MARKUP, text: '' });
  return JSON.parse(JSON.stringify(files), function (field, value) {
    // A column's name is what formulas call it.
    const isWords = ['text', 'label', 'description'].includes(field) || (field === 'name' && !this.table);
    return isWords && typeof value === 'string' ? MARKUP + value : value;
  });
}

test.use({ project: { files: plantMarkup() } });

test('markup in a designer’s words stays text on every page', async ({ app: { page } }) => {
  await expect(page).toHaveTitle(`${MARKUP}Night Market – Idlewright`);
  const planted = await page.evaluateHandle(() => {
    const found = new Set<string>();
    const look = () => document.querySelector('[planted]') && found.add(document.querySelector('h1')?.textContent);
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
    look();
    return found;
  });
  const main = page.getByRole('main');
  let pagesWithText = 0;
  for (const part of await page.locator('nav.parts [data-page]').all()) {
    await part.click();
    await expect(part).toHaveAttribute('aria-current', 'page');
    await expect(main.locator('[aria-busy="true"]')).toHaveCount(0);
    await expect(page.getByText('This panel has stopped working')).toHaveCount(0);
    if ((await main.textContent())?.includes(MARKUP)) pagesWithText++;
  }
  await page.locator('nav.parts [aria-expanded="false"]').first().click();
  await page.locator('nav.parts [data-table]').first().click();
  await expect(main.getByRole('gridcell').filter({ hasText: MARKUP }).first()).toBeVisible();
  expect(pagesWithText).toBeGreaterThan(8);
  expect(await planted.evaluate((found) => [...found])).toEqual([]);
});
