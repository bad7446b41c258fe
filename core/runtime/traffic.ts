import type { EconomySettings } from './economy.ts';
import type { Transcendentals } from './operations.ts';

/**
 * The closed forms of dλ/dt = (factor × sales − λ) ÷ lag, where λ is traffic and sales = min(λ, capacity). Below
 * capacity traffic grows exponentially. From there on it eases towards factor × capacity.
 */
export class TrafficModel {
  private readonly settings: EconomySettings;
  private readonly math: Pick<Transcendentals, 'exp' | 'ln'>;
  /** Of traffic below capacity, a second. */
  private readonly growth: number;

  constructor(settings: EconomySettings, math: Pick<Transcendentals, 'exp' | 'ln'> = { exp: Math.exp, ln: Math.log }) {
    this.settings = settings;
    this.math = math;
    this.growth = (settings.trafficFactor - 1) / settings.trafficSeconds;
  }

  settle(capacity: number): number {
    return this.settings.traffic ? this.settings.trafficFactor * capacity : capacity;
  }

  /** How long traffic takes to grow to so many sales, which must not be above capacity. From none, it is there at once. */
  secondsToReach(traffic: number, sales: number): number {
    return this.settings.traffic && traffic > 0 && traffic < sales ? this.math.ln(sales / traffic) / this.growth : 0;
  }

  advance(traffic: number, capacity: number, seconds: number): number {
    if (!this.settings.traffic || capacity === 0) return capacity;
    const catchUpSeconds = this.secondsToReach(traffic, capacity);
    if (seconds < catchUpSeconds) return traffic * this.math.exp(this.growth * seconds);
    const settled = this.settle(capacity);
    const decay = this.math.exp((catchUpSeconds - seconds) / this.settings.trafficSeconds);
    return settled + (Math.max(traffic, capacity) - settled) * decay;
  }

  /** The customers served in so long, counting at most `limit` a second: capacity, or a lower rate such as that of taps. */
  countServed(traffic: number, limit: number, seconds: number): number {
    const growing = Math.min(seconds, this.secondsToReach(traffic, limit));
    const power = this.growth * growing;
    // exp(x) − 1 loses its digits as x nears 0, where the series is exact enough.
    const meanGrowth = power < 1e-5 ? 1 + power / 2 + (power * power) / 6 : (this.math.exp(power) - 1) / power;
    return traffic * meanGrowth * growing + limit * (seconds - growing);
  }
}
