import { type Goal, NEGLIGIBLE } from '../chooser.ts';
import { EVERY_STATION } from './bundle.ts';

/** A goal that the planner weighs, with its cost and its gain as they were last worked out. */
export class Candidate implements Goal {
  readonly kind: Goal['kind'];
  readonly index: number;
  /** For a level: 0 is the next, and n the nth milestone from here. */
  readonly ahead: number;
  /** The lowest wins a tie. */
  rank: number;
  count = 0;
  /** NaN if there is no such goal. */
  cost = 0;
  /** The stations at which a purchase or a discount changes the two above. */
  costReads = EVERY_STATION;
  /** For an upgrade, what its own next level costs before any multiplier. */
  listPrice = 0;
  /** The last scan of its shelf that reached it. */
  scan = -1;

  /** Nothing that its trial depends on has changed since. */
  isExact = false;
  /**
   * It only multiplies: the first `shareCount` of `stations` each gain their share, and then all gain `priceFactor`.
   * Other purchases leave those figures as they are, and buying a part of it lowers them. So they stay a ceiling for as
   * long as the planner's era is `era`.
   */
  isSteady = false;
  era = -1;
  readonly stations: number[] = [];
  readonly shares: number[] = [];
  shareCount = 0;
  priceFactor = 1;
  /** Otherwise it gains `flat + perValue × kitchenValue + perAutoValue × autoValue`, while what it `reads` stays. */
  flat = 0;
  perValue = 0;
  perAutoValue = 0;
  /** The stations on which its gain depends. */
  reads = 0;
  /** As it was last weighed. It is 0 until then. */
  gain = 0;

  constructor(kind: Goal['kind'], index: number, rank: number, ahead = 0) {
    this.kind = kind;
    this.index = index;
    this.rank = rank;
    this.ahead = ahead;
  }

  beats(score: number, rival: Candidate | undefined, rivalScore: number): boolean {
    return !rival || score < rivalScore * (this.rank < rival.rank ? 1 + NEGLIGIBLE : 1 - NEGLIGIBLE);
  }
}
