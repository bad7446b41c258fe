import { type Attention, findCapacity, findRates, findWorkingValue } from '#core/runtime/income.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { findTakingsPerValue } from './takings.ts';
import { Tape } from './tape.ts';

export const NO_STARS: readonly string[] = [];

/** What holds from one step of a plan until a purchase does more than raise a price. It is written over by the next. */
export class Stage {
  kitchenRate = Number.NaN;
  autoRate = Number.NaN;
  tipRate = Number.NaN;
  tapCoins = Number.NaN;
  tapShare = Number.NaN;
  offlineCapSeconds = Number.NaN;
  /** This and the next three are with the player in the game. */
  capacity = Number.NaN;
  /** The steady rates, for each coin a second that the stations at work make. */
  incomePerValue = Number.NaN;
  tipsPerValue = Number.NaN;
  /** With VIPs at their mean. */
  takingsPerValue = Number.NaN;
  isComplete = false;
  /** Every modifier that counts has an answer. */
  isSound = true;
  /** The keys of the star modifiers won by the purchase that began it. */
  stars = NO_STARS;
}

const WIDTH = 12;
const FIRST_ROOM = 64 * WIDTH;

/** A plan's stages, as numbers end to end: a campaign has tens of thousands. */
export class Stages {
  readonly firstSteps: number[] = [];
  private readonly stars: (readonly string[])[] = [];
  private readonly tape = new Tape(FIRST_ROOM);

  add(firstStep: number, restaurant: Restaurant, attention: Attention, stars: readonly string[]): void {
    const value = findWorkingValue(restaurant, attention);
    const { income, tips } = findRates(restaurant, attention);
    const at = this.tape.extend(WIDTH);
    const { numbers } = this.tape;
    numbers[at] = restaurant.kitchenRate;
    numbers[at + 1] = restaurant.autoRate;
    numbers[at + 2] = restaurant.tipRate;
    numbers[at + 3] = restaurant.tapCoins;
    numbers[at + 4] = restaurant.tapShare;
    numbers[at + 5] = restaurant.offlineCapSeconds;
    numbers[at + 6] = findCapacity(restaurant, attention);
    numbers[at + 7] = value === 0 ? 0 : income / value;
    numbers[at + 8] = value === 0 ? 0 : tips / value;
    numbers[at + 9] = findTakingsPerValue(restaurant, attention);
    numbers[at + 10] = restaurant.isComplete ? 1 : 0;
    numbers[at + 11] = restaurant.wiring.faults.length;
    this.firstSteps.push(firstStep);
    this.stars.push(stars);
  }

  read(place: number, into: Stage): void {
    const { numbers } = this.tape;
    const at = place * WIDTH;
    into.kitchenRate = numbers[at] as number;
    into.autoRate = numbers[at + 1] as number;
    into.tipRate = numbers[at + 2] as number;
    into.tapCoins = numbers[at + 3] as number;
    into.tapShare = numbers[at + 4] as number;
    into.offlineCapSeconds = numbers[at + 5] as number;
    into.capacity = numbers[at + 6] as number;
    into.incomePerValue = numbers[at + 7] as number;
    into.tipsPerValue = numbers[at + 8] as number;
    into.takingsPerValue = numbers[at + 9] as number;
    into.isComplete = numbers[at + 10] === 1;
    into.isSound = numbers[at + 11] === 0;
    into.stars = this.stars[place] as readonly string[];
  }

  clear(): void {
    this.tape.rewind();
    this.firstSteps.length = this.stars.length = 0;
  }
}
