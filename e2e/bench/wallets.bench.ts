import { patchRows } from '#core/engine/edits/rows.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { addEvent } from '#core/game/events/add-event.ts';
import { findEntryCarry, simulateCampaign } from '#core/game/simulation/campaign.ts';
import { readPerkLevels } from '#core/game/simulation/ledger.ts';
import { traceSlot } from '#core/game/simulation/trace.ts';
import { readSample } from '#core/testing/projects.ts';
import { medianMs, percentile, report } from '../support/bench.ts';
import { addWallets } from '../support/live-tour.ts';

const tour = readSample('world-tour');
// The event is weekly, perks apply in it, and its rungs pay gems.
const live = addEvent(addWallets(tour), 'Weekend').project;
const play = (resolver: Resolver) => simulateCampaign(resolver, { policy: 'casual' });
const timeCold = (project: Project) => medianMs(() => play(new Resolver(project)), { runs: 1, warmUps: 0 });

// The two take turns, so that a busy moment slows both.
const rounds: number[][] = [];
for (let round = 0; round < 9; round++) rounds.push([await timeCold(tour), await timeCold(live)]);
const [plainMs, liveMs] = [0, 1].map((way) =>
  percentile(
    rounds
      .slice(2)
      .map((round) => round[way])
      .sort((a, b) => a - b),
    0.5,
  ),
);
const resolver = new Resolver(live);
const { slots, end } = play(resolver);
const levels = Object.values(readPerkLevels(slots)).reduce((sum, level) => sum + level, 0);
report('World tour, casual, nothing cached', plainMs, 'ms');
report(`With 3 currencies, 30 perks and a weekly event, ${levels} levels bought`, liveMs, 'ms');
report('With them ÷ without', liveMs / plainMs, '×', { atMost: 2 });

// The chart in view is first drawn for the carry from before the edit.
const carry = findEntryCarry(resolver, end.key, 'casual');
const redraw = (edit: (run: number) => Project) =>
  medianMs((run) => {
    resolver.update(edit(run));
    traceSlot(resolver, end.key, 'casual', carry);
  });
const { dish } = traceSlot(resolver, end.key, 'casual', carry).stations[0];
const price = resolver.cell('dishes', dish, 'price').value as number;
const dishMs = await redraw((run) => patchRows(live, 'dishes', [[dish, { price: price + run + 1 }]]));
const rewardMs = await redraw((run) => patchRows(live, 'rewards', [['daily', { amount: 21 + run }]]));
report('Its last slot traced after an edit to a dish', dishMs, 'ms');
report('The same after an edit to a reward', rewardMs, 'ms', { atMost: Math.ceil(dishMs) });
