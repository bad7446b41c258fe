import { createRandom, type Random } from '#core/base/math/random.ts';
import { type Bounds, fromShare, listTidier, toShare } from './scale.ts';
import type { Trial } from './trial.ts';

/** All that the search needs to know of a number that it may turn. */
type Knob = Bounds & { readonly value: number };

export interface Candidate {
  readonly values: readonly number[];
  readonly loss: number;
}

export interface SearchProgress {
  readonly stage: 'scanning' | 'searching' | 'tidying';
  readonly trials: number;
  readonly best: Candidate;
}

export interface SearchOptions {
  readonly seed: number;
  /** The search gives up after about this many tries. Tidying comes on top. */
  readonly maxTrials: number;
  /** Gives each trial's loss. How it shares them among cores cannot change the answer. */
  score(trials: readonly Trial[]): Promise<readonly number[]>;
  onProgress?(progress: SearchProgress): void;
}

export const DEFAULT_MAX_TRIALS = 20_000;

const ANY_LOSS = Number.MAX_VALUE;
const SCAN_OFFSETS = [0.01, 0.03, 0.07, 0.15, 0.3, 0.55, 1].flatMap((offset) => [-offset, offset]);
const SCAN_ROUNDS = 4;
const MEMBERS_PER_KNOB = 4;
const LEAST_MEMBERS = 12;
/** Generations without a better best before the population starts afresh. */
const PATIENCE = 25;
/** Fresh starts in a row that end on the same loss, which says that there is nothing better to find. */
const AGREEING_STARTS = 3;

/**
 * Finds values of the knobs with the least loss, and 0 if it can. It tries turning one knob at a time, then
 * differential evolution with restarts, and lastly takes back, shrinks and rounds what changes it can. Every batch
 * of trials is settled before any is scored, so the answer depends on the seed alone.
 */
export async function searchKnobs(knobs: readonly Knob[], options: SearchOptions): Promise<Candidate> {
  const search = new Search(knobs, options);
  await search.run();
  return search.best;
}

class Search {
  best: Candidate;
  private readonly knobs: readonly Knob[];
  private readonly options: SearchOptions;
  private readonly random: Random;
  private readonly start: readonly number[];
  private readonly known = new Map<string, number>();
  private stage: SearchProgress['stage'] = 'scanning';
  private trials = 0;

  constructor(knobs: readonly Knob[], options: SearchOptions) {
    this.knobs = knobs;
    this.options = options;
    this.random = createRandom(options.seed);
    this.start = knobs.map(({ value }) => value);
    this.best = { values: this.start, loss: Number.POSITIVE_INFINITY };
  }

  private get isDone(): boolean {
    return this.best.loss === 0 || this.trials >= this.options.maxTrials;
  }

  async run(): Promise<void> {
    await this.score([{ values: this.start, limit: ANY_LOSS }]);
    await this.scan();
    this.stage = 'searching';
    for (let agreeing = 0; !this.isDone && agreeing < AGREEING_STARTS; ) {
      const before = this.best.loss;
      const reached = await this.evolve();
      agreeing = reached === before || Math.abs(reached - before) <= 1e-3 * reached ? agreeing + 1 : 0;
    }
    this.stage = 'tidying';
    await this.scan();
    await this.tidy();
  }

  /** Scores a batch, and keeps the first of the best. */
  private async score(trials: readonly Trial[]): Promise<Candidate[]> {
    const fresh = trials.filter(({ values }) => !this.known.has(values.join()));
    const losses = fresh.length > 0 ? await this.options.score(fresh) : [];
    for (const [at, { values }] of fresh.entries()) {
      // A trial that was cut short at its limit has no loss to remember.
      if (Number.isFinite(losses[at])) this.known.set(values.join(), losses[at] as number);
    }
    const candidates = trials.map(({ values }) => ({
      values,
      loss: this.known.get(values.join()) ?? Number.POSITIVE_INFINITY,
    }));
    for (const candidate of candidates) if (candidate.loss < this.best.loss) this.best = candidate;
    this.trials += trials.length;
    this.options.onProgress?.({ stage: this.stage, trials: this.trials, best: this.best });
    return candidates;
  }

  /** Makes the one turn of one knob that helps most, a few times over. Small turns come first, so they win ties. */
  private async scan(): Promise<void> {
    for (let round = 0; round < SCAN_ROUNDS && this.best.loss > 0; round++) {
      const { values, loss } = this.best;
      const turns = SCAN_OFFSETS.flatMap((offset) =>
        this.knobs.map((knob, at) => values.with(at, fromShare(knob, toShare(knob, values[at] as number) + offset))),
      );
      await this.score(turns.map((turned) => ({ values: turned, limit: Math.min(loss, ANY_LOSS) })));
      if (this.best.loss === loss) return;
    }
  }

  /** One population, from a fresh start until it stalls. Gives the least loss that it reached. */
  private async evolve(): Promise<number> {
    const { knobs, random } = this;
    const size = Math.max(LEAST_MEMBERS, MEMBERS_PER_KNOB * knobs.length);
    const toValues = (shares: readonly number[]) => knobs.map((knob, at) => fromShare(knob, shares[at] as number));
    const settle = async (all: readonly (readonly number[])[], limits: readonly number[]) => {
      const scored = await this.score(
        all.map((shares, at) => ({ values: toValues(shares), limit: Math.min(limits[at] ?? ANY_LOSS, ANY_LOSS) })),
      );
      return all.map((shares, at) => ({ shares, loss: (scored[at] as Candidate).loss }));
    };
    let members = await settle(
      Array.from({ length: size }, () => knobs.map(random)),
      [],
    );
    let least = Number.POSITIVE_INFINITY;

    for (let stalled = 0; stalled < PATIENCE && !this.isDone; stalled++) {
      const ranked = members.toSorted((a, b) => (a.loss === b.loss ? 0 : a.loss - b.loss)).map(({ shares }) => shares);
      const pick = (among: number) => ranked[Math.floor(random() * among)] as readonly number[];
      const children = members.map(({ shares }) => {
        const [leader, a, b] = [pick(Math.ceil(size / 5)), pick(size), pick(size)];
        const stride = 0.4 + 0.5 * random();
        const surely = Math.floor(random() * knobs.length);
        return shares.map((share, at) => {
          if (at !== surely && random() > 0.9) return share;
          const moved = share + stride * ((leader[at] as number) - share + (a[at] as number) - (b[at] as number));
          // Past an end it goes half way there, so that members do not pile up on the bounds.
          return moved < 0 ? share / 2 : moved > 1 ? (share + 1) / 2 : moved;
        });
      });
      const grown = await settle(
        children,
        members.map(({ loss }) => loss),
      );
      members = members.map((member, at) =>
        (grown[at]?.loss ?? Number.NaN) <= member.loss ? (grown[at] ?? member) : member,
      );
      const now = Math.min(...members.map(({ loss }) => loss));
      if (now < least * 0.99) stalled = -1;
      least = Math.min(least, now);
    }
    return least;
  }

  /** Takes back every change that it can, then shrinks the rest, then rounds them, while the loss gets no worse. */
  private async tidy(): Promise<void> {
    const toward = (at: number, shares: readonly number[]) => {
      const knob = this.knobs[at] as Knob;
      const [from, to] = [knob.value, this.best.values[at] as number].map((value) => toShare(knob, value)) as [
        number,
        number,
      ];
      return shares.map((share) => fromShare(knob, from + (to - from) * share));
    };
    const passes = [
      (at: number) => [this.start[at] as number],
      (at: number) => [this.start[at] as number, ...toward(at, [0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875])],
      (at: number) => [this.start[at] as number, ...listTidier(this.knobs[at] as Knob, this.best.values[at] as number)],
    ];
    for (const listChoices of passes) {
      for (const at of this.knobs.keys()) {
        const { values, loss } = this.best;
        if (values[at] === this.start[at]) continue;
        const tried = await this.score(
          listChoices(at).map((value) => ({ values: values.with(at, value), limit: Math.min(loss, ANY_LOSS) })),
        );
        this.best = tried.find((candidate) => candidate.loss <= this.best.loss) ?? this.best;
      }
    }
  }
}
