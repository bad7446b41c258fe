import { Resolver } from '#core/engine/resolve/resolver.ts';
import { compileSlot } from '#core/game/economy/compile-slot.ts';
import { simulateCampaign } from '#core/game/simulation/campaign.ts';
import { PlanFollower } from '#core/game/simulation/plan-follower.ts';
import { compilePlayer } from '#core/game/simulation/player.ts';
import { readSample } from '#core/testing/projects.ts';
import { medianMs, report } from '../support/bench.ts';
import { buildBigClicker } from '../support/big-clicker.ts';

const tour = readSample('world-tour');
const cpu = async (work, o) => {
  const ts = [];
  await medianMs((run) => {
    const a = process.cpuUsage();
    work(run);
    const d = process.cpuUsage(a);
    ts.push((d.user + d.system) / 1000);
  }, o);
  return Math.min(...ts) };
};
if (!process.env.ZZ)
  report('tour', await cpu(() => simulateCampaign(new Resolver(tour), { policy: 'active' }), { runs: 3 }), 'ms');
const project = buildBigClicker();
report('compile', await cpu(() => compileSlot(new Resolver(project), 'works'), { runs: 3 }), 'ms');
const resolver = new Resolver(project);
for (const policy of ['active', 'casual']) {
  let n = 0;
  report(
    policy,
    await cpu(
      (run) => {
        const f = new PlanFollower(compileSlot(resolver, 'works'), compilePlayer(resolver, policy), [], {
          perks: {},
          balances: { angels: 1000 + run },
        });
        for (n = 0; n < 15000 && f.savingFor; n++) f.buy();
      },
      { runs: 5 },
    ),
    'ms',
  );
  const c = simulateCampaign(resolver, { policy, seconds: 7.3 * 86400 });
  console.log(n, c.purchases, c.earned, Object.values(c.end.upgrades).filter(Boolean).length);
}
