export interface Odds {
  /** Its share of the weights: the chance of a draw that pity does not decide. */
  readonly base: number;
  /** Its share of all draws in the long run, those that pity decides included. */
  readonly withPity: number;
}

/** The odds of each of a chest's drops. All are 0 where nothing has a weight. */
export function findOdds(drops: readonly { weight: number; rare: boolean }[], pity: number | null): Odds[] {
  const weigh = (isRare: boolean) => drops.reduce((sum, { weight, rare }) => sum + (rare === isRare ? weight : 0), 0);
  const [rareWeight, commonWeight] = [weigh(true), weigh(false)];
  const total = rareWeight + commonWeight;
  const hasPity = pity !== null && rareWeight > 0 && commonWeight > 0;
  // One draw in each run is rare, and a run goes on past its nth draw only if those were all common.
  let meanRun = 0;
  for (let draw = 0, goesOn = 1; hasPity && draw <= pity; draw++, goesOn *= commonWeight / total) meanRun += goesOn;
  return drops.map(({ weight, rare }) => {
    const base = total > 0 ? weight / total : 0;
    if (!hasPity) return { base, withPity: base };
    return { base, withPity: rare ? weight / rareWeight / meanRun : (weight / commonWeight) * (1 - 1 / meanRun) };
  });
}
