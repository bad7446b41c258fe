import { expect, test } from 'vitest';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { createSandbox, snapshot, writeFiles } from '../../testing/sandbox.ts';

const PRICE = 'dishes.lemonade.price';
const IN_B = ['--variant', 'B'];

async function start() {
  const { addProject, runCli, path } = createSandbox();
  const game = addProject(buildProject(LEMONADE_STAND));
  const run = (command, ...words) => runCli(command, game, ...words, '--json');
  await run('variants', '--add', 'B');
  await run('set', `${PRICE}=8`, ...IN_B);
  const readPrice = async (...words) => (await run('eval', PRICE, ...words)).json;
  return { game, path, run, readPrice };
}

test('--variant shows and edits a variant, and --set wins over it', async () => {
  const { run, readPrice } = await start();
  const prices = [await readPrice(), await readPrice(...IN_B), await readPrice(...IN_B, '--set', `${PRICE}=9`)];
  expect(prices).toEqual([6, 8, 9]);
  expect((await run('set', `${PRICE}=10`, ...IN_B)).json.changes).toEqual([{ address: PRICE, from: 8, to: 10 }]);
  expect((await run('variants')).json.variants).toEqual([
    { key: 'B', name: 'B', cells: [{ address: PRICE, base: 6, value: 10 }] },
  ]);
  const simulate = async (...words) => (await run('simulate', ...words)).json;
  expect(await simulate(...IN_B)).toEqual(await simulate('--set', `${PRICE}=10`));
});

test('a sheet is imported into a variant', async () => {
  const { path, run, readPrice } = await start();
  writeFiles(path(), [['dishes.csv', 'key,price\nlemonade,15\n']]);
  expect((await run('import', path('dishes.csv'), '--table', 'dishes', ...IN_B)).code).toBe(0);
  expect([await readPrice(), await readPrice(...IN_B)]).toEqual([6, 15]);
});

test.each([
  [['set', 'dishes.lemonade.key=soda', ...IN_B], 'Run it without --variant'],
  [['set', '--add', 'dishes.tea', 'dishes.tea.price=1', ...IN_B], 'This adds rows to Dishes'],
  [['set', `${PRICE}=1`, '--variant', 'b'], 'The project has: B'],
  [['variants', '--add', 'a/b'], 'names its file'],
  [['variants', '--add', 'B'], 'already'],
  [['variants', '--promote', 'C'], 'no variant “C”'],
  [['variants', '--promote', 'B', '--delete', 'B'], 'only one'],
])('%j is refused, and nothing is written', async (words, reason) => {
  const { game, run } = await start();
  const before = snapshot(game);
  const { code, stdout } = await run(...words);
  expect([code > 0, stdout, snapshot(game)]).toEqual([true, expect.stringContaining(reason), before]);
});

test('an error in any variant stops validate and export, and is placed at the variant’s row', async () => {
  const { path, run } = await start();
  await run('variants', '--add', 'C', ...IN_B);
  await run('set', `${PRICE}=-1`, '--variant', 'C');
  const { code, json } = await run('validate');
  expect([code, json.problems]).toMatchObject([
    1,
    [{ variant: 'C', address: PRICE, file: 'tables/variantValues.json', line: 4 }],
  ]);
  expect((await run('export', '--out', path('pack'))).code).toBe(1);
  expect((await run('validate', ...IN_B)).code).toBe(0);
});

test('a variant exported alone is the release that promoting it gives', async () => {
  const { path, run, readPrice } = await start();
  const alone = (await run('export', '--out', path('alone'), ...IN_B)).json;
  await run('variants', '--promote', 'B');
  const promoted = (await run('export', '--out', path('promoted'))).json;
  expect([alone.release, alone.extras, await readPrice()]).toEqual([promoted.release, undefined, 8]);
  expect(alone.warnings).toEqual([expect.stringContaining('a release of its own')]);
});
