// A campaign and its event, played side by side in fixed steps. It shares no rule with the simulator, so it can judge it.
import { DAY, type Fair, PLAIN_SETTINGS } from './fair.ts';

export const STEP_SECONDS = 7.5;

export const isPresentAt = ({ visitSeconds }: Fair, seconds: number) => seconds % (DAY / 3) < (visitSeconds ?? DAY);

interface Stall {
  slot: number;
  coins: number;
  bought: number;
  /** What waits for the player's return, and how long they have been away. */
  bag: number;
  awaySeconds: number;
}

const openStall = (slot: number): Stall => ({ slot, coins: 0, bought: 0, bag: 0, awaySeconds: 0 });

function earn(stall: Stall, rate: number, isPresent: boolean): void {
  if (isPresent) stall.coins += rate * STEP_SECONDS;
  else if (stall.awaySeconds < PLAIN_SETTINGS.offlineCapSeconds) stall.bag += rate * STEP_SECONDS;
  stall.awaySeconds = isPresent ? 0 : stall.awaySeconds + STEP_SECONDS;
}

function tryToBuy(stall: Stall, cost: number): boolean {
  stall.coins += stall.bag;
  stall.bag = 0;
  if (stall.coins < cost) return false;
  stall.coins -= cost;
  stall.bought++;
  return true;
}

/** Plays until the campaign is over. */
export function playFairInSteps(game: Fair) {
  const route = game.fair.flatMap(({ slots, cost }, city) =>
    Array.from({ length: slots }, (_, at) => ({ city, cost, endsCity: at === slots - 1 })),
  );
  const rateOf = (level: number, charm: number) => 2 ** (charm + Number(level >= game.gearLevel));
  const occurrences: { startSeconds: number; rungs: Record<string, number> }[] = [];
  let [gems, earned, charm, town] = [0, 0, 0, openStall(0)];
  let fair: { stall: Stall; level: number; rate: number; stars: number; log: (typeof occurrences)[number] } | undefined;
  const give = (amount: number) => {
    gems += amount;
    earned += amount;
  };
  const spend = () => {
    for (; charm < 2 && gems >= 25; charm++) gems -= 25;
  };

  for (let seconds = 0; ; seconds += STEP_SECONDS) {
    const isPresent = isPresentAt(game, seconds);
    const wasPresent = seconds > 0 && isPresentAt(game, seconds - STEP_SECONDS);
    const isDawn = seconds % DAY === 0;
    const age = seconds - (fair?.log.startSeconds ?? 0);
    if (isDawn) give(3);
    if (fair && isDawn && age < game.durationSeconds && route[fair.stall.slot]?.city === 0) give(game.gems.day);

    while (fair && (wasPresent || (isPresent && age < game.durationSeconds))) {
      const place = route[fair.stall.slot];
      if (!place || !tryToBuy(fair.stall, place.cost)) break;
      fair.stars++;
      const isDone = fair.stall.bought === 2;
      const { star, slotCompleted, cityCompleted } = game.gems;
      if (place.city === 0) give(star + (isDone ? slotCompleted : 0) + (isDone && place.endsCity ? cityCompleted : 0));
      if (isDone) fair.stall = openStall(fair.stall.slot + 1);
      for (const [at, rung] of game.rungs.entries()) {
        if (`r${at}` in fair.log.rungs || (rung.by === 'slots' ? fair.stall.slot : fair.stars) < rung.count) continue;
        fair.log.rungs[`r${at}`] = age;
        give(rung.gems + place.city + fair.level);
      }
    }
    if (age >= game.durationSeconds) fair = undefined;
    if (isPresent) spend();

    const days = seconds / DAY - game.firstDay;
    const level = town.slot + 1;
    if (isDawn && days >= 0 && days % (game.everyDays ?? Infinity) === 0 && level >= (game.gateLevel ?? 0)) {
      const log = { startSeconds: seconds, rungs: {} };
      occurrences.push(log);
      fair = { stall: openStall(0), level, rate: rateOf(level, game.perksApply ? charm : 0), stars: 0, log };
      give(game.gems.day);
      spend();
    }

    while ((isPresent || wasPresent) && tryToBuy(town, game.town.cost)) {
      if (town.bought === 2) town = openStall(town.slot + 1);
      if (town.slot === game.town.slots) return { seconds, earned, charm, occurrences };
    }
    earn(town, rateOf(town.slot + 1, charm), isPresent);
    if (fair) earn(fair.stall, fair.rate, isPresent);
  }
}
