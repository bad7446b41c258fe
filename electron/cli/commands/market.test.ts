import { expect, test } from 'vitest';
import { readSample } from '#core/testing/projects.ts';
import { createSandbox } from '../../testing/sandbox.ts';

test('market prints a scenario’s ledger, and tells a wrong call from bad content', async () => {
  const { addProject, runCli } = createSandbox();
  const project = addProject(readSample('river-trade'));
  const run = (...words) => runCli('market', project, '--scenario', ...words);

  const { json } = await run('emptyPurse', '--json', '--set', 'settings.tributeFee=0.1');
  expect(json.ledger[2]).toMatchObject({
    seconds: 70,
    player: 'Ashgrove',
    resource: 'gold',
    amount: -220,
    reason: 'Sent 200 Gold to Aldermere, and paid a fee of 20.',
  });
  expect((await run('farMarketFalls')).stdout).toMatch(
    /1m 48s +Aldermere +gold +\+16.9833 +1516.98 +Grain cart delivered/,
  );
  expect(await run('ferri')).toMatchObject({ code: 2, stderr: expect.stringContaining('Did you mean “ferry”') });
  expect(await run('ferry', '--json', '--set', 'markets.MillFord.x=far')).toMatchObject({
    code: 1,
    json: { error: { address: 'markets.MillFord.x' } },
  });
});
