import { roundToDigits } from '#core/base/math/round.ts';
import { attempt } from '#core/base/text/failure.ts';
import { formatDuration } from '#core/base/text/format.ts';
import { joinTexts, type Text, text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Block, Cell } from '#core/tools/document/blocks.ts';
import { DAY_SECONDS, visits } from '../economy/policy-tables.ts';
import { type CampaignReport, sumSlots } from '../lab/campaign-report.ts';
import { findFlags, flagLongestWait, groupFlags } from '../lab/flags.ts';
import { nameSlotInCity } from '../lab/names.ts';
import { readCampaign } from '../progression/campaign.ts';
import type { CampaignSlot } from '../simulation/campaign.ts';
import type { PurchaseRecord } from '../simulation/purchases.ts';
import { findWorstWait, type SlotRun } from '../simulation/slot-run.ts';
import { traceSlot } from '../simulation/trace.ts';
import { describeRange, formatMetric } from '../targets/targets.ts';
import { messages } from './messages.ts';
import type { RealPlayers } from './real-players.ts';
import {
  type Answered,
  BLANK,
  describeWait,
  joinSentences,
  listSome,
  namePlayer,
  noteFailure,
  noteMore,
  type Played,
} from './shared.ts';

const MOST_WALLS = 8;

/** A target that cannot be measured counts as not met. */
export function answerTargets({ resolver, targets }: Played): Answered {
  const question = messages.targetsQuestion;
  const all = resolver
    .keys('targets')
    .map((key) => ({ name: nameOfRow(resolver, 'targets', key), result: targets.find((each) => each.key === key) }));
  if (all.length === 0) return { answer: { question, answer: messages.noTargets } };
  const missed = all.filter(({ result }) => !result?.met);
  const rows = [...missed, ...all.filter(({ result }) => result?.met)].map(({ name, result }): Cell[] => {
    if (!result) return [name, BLANK, BLANK, BLANK, { words: messages.unmeasured, tone: 'bad' }];
    const verdict: Cell = result.met ? { words: messages.met, tone: 'good' } : { words: messages.missed, tone: 'bad' };
    const players = [result.policy, result.versus].flatMap((key) => (key === null ? [] : namePlayer(resolver, key)));
    return [name, players.join(' ÷ '), describeRange(result), formatMetric(result, result.value), verdict];
  });
  const headings = [messages.target, messages.player, messages.wanted, messages.result, messages.verdict];
  return {
    answer: {
      question,
      answer: messages.targetsMet({ met: all.length - missed.length, count: all.length }),
      detail: missed.length > 0 ? messages.missedOnes({ names: listSome(missed.map(({ name }) => name)) }) : undefined,
      tone: missed.length > 0 ? 'bad' : 'good',
    },
    section: { title: messages.targets, blocks: [{ headings, rows, figures: [2, 3] }] },
  };
}

export interface Content {
  readonly seconds: number;
  readonly playSeconds: number;
  /** There was more to come when the simulation ended. */
  readonly isCutShort: boolean;
  readonly ending: Text;
}

/** An endless restaurant is played for each of these in turn, until every station is open. */
const HORIZONS_SECONDS = [30 * DAY_SECONDS, 365 * DAY_SECONDS];

/** An endless restaurant has nothing new once its last station is open. */
function measureEndless(
  resolver: Resolver,
  { policy, openings }: CampaignReport,
  end: CampaignSlot,
  stations: readonly string[],
) {
  // A reset has the same stations opened again.
  const listFirsts = (bought: readonly PurchaseRecord[]) =>
    bought
      .filter(({ kind }) => kind === 'open')
      .filter(({ key }, at, all) => all.findIndex((each) => each.key === key) === at);
  let played: { run: SlotRun; firsts: PurchaseRecord[] } = { run: end, firsts: listFirsts(openings) };
  const count = stations.length;
  // The first station is open from the start, unless the game is a clicker.
  const countOpen = () => new Set([stations[0], ...played.firsts.map(({ key }) => key)]).size;
  for (const stopSeconds of HORIZONS_SECONDS) {
    if (countOpen() >= count || stopSeconds <= played.run.seconds) continue;
    const { value } = attempt(() => traceSlot(resolver, end.key, policy, { ...end.carry, stopSeconds }));
    if (value) played = { run: value.run, firsts: listFirsts(value.purchases) };
  }
  const open = countOpen();
  const { seconds = 0, playSeconds = 0 } = (open < count ? played.run : played.firsts.at(-1)) ?? {};
  return {
    seconds: end.startSeconds + seconds,
    playSeconds: end.startPlaySeconds + playSeconds,
    isCutShort: open < count,
    ending: open < count ? messages.someOpen({ open, count }) : messages.allOpen,
  };
}

export function measureContent(resolver: Resolver, report: CampaignReport): Content {
  const { slots, failure } = report;
  const end = failure ? undefined : slots.at(-1);
  const campaign = readCampaign(resolver);
  const { template, endless } = campaign.slotsByKey.get(end?.key ?? '') ?? {};
  if (end && endless) return measureEndless(resolver, report, end, resolver.keys('stations', template));
  return {
    seconds: sumSlots(slots, 'seconds'),
    playSeconds: sumSlots(slots, 'playSeconds'),
    isCutShort: !end?.isComplete,
    ending: end?.isComplete ? messages.finishes({ count: campaign.slots.length }) : messages.stops,
  };
}

/** In days, as the question is, unless that would be a fraction of one. */
function formatDays(seconds: number): Text {
  const days = seconds / DAY_SECONDS;
  return days < 1
    ? formatDuration(seconds)
    : messages.days({ count: days < 10 ? roundToDigits(days, 2) : Math.round(days) });
}

export function describeContent({ seconds, isCutShort }: Content): Text {
  return isCutShort ? messages.moreThan({ time: formatDays(seconds) }) : formatDays(seconds);
}

function describeHabit(resolver: Resolver, policy: string): Text {
  const own = resolver.rows(visits, policy);
  const seconds = own.reduce((sum, { durationSeconds }) => sum + durationSeconds, 0);
  return own.length === 0 ? messages.nonstop : messages.visits({ count: own.length, time: formatDuration(seconds) });
}

export function answerContent({ resolver, reports }: Played): Answered {
  const players = reports.map((report) => ({
    ...{ report, name: namePlayer(resolver, report.policy) },
    content: measureContent(resolver, report),
  }));
  const sound = players.filter(({ report }) => !report.failure).sort((a, b) => a.content.seconds - b.content.seconds);
  const [least, most] = [sound[0], sound.at(-1)].map((each) => each && describeContent(each.content));
  const rows = players.map(({ report, name, content }) => [
    name,
    describeHabit(resolver, report.policy),
    report.failure ? BLANK : describeContent(content),
    report.failure ? BLANK : formatDuration(content.playSeconds),
    content.ending,
  ]);
  const each = sound.map(({ name, content }) => messages.labelled({ name, value: describeContent(content) }));
  const headings = [messages.player, messages.habit, messages.lasts, messages.playTime, messages.ending];
  return {
    answer: {
      question: messages.contentQuestion,
      answer: !least || !most ? messages.unmeasured : least.en === most.en ? least : messages.range({ least, most }),
      detail: joinTexts(each, text(' · ', ' · ')),
    },
    section: {
      title: messages.content,
      blocks: [
        { headings, rows, figures: [2, 3] },
        ...players.flatMap(({ name, report }) => noteFailure(resolver, name, report.failure)),
      ],
    },
  };
}

export function answerWalls({ resolver, reports, wallSeconds }: Played, logged: RealPlayers | undefined): Answered {
  const flags = reports
    .flatMap(({ policy, slots }) => slots.flatMap((slot) => findFlags(policy, slot, wallSeconds)))
    .filter(({ kind }) => kind === 'wall');
  const longest = reports.flatMap(({ policy, slots }) => {
    const run = findWorstWait(slots);
    return run ? flagLongestWait(policy, run) : [];
  });
  const listed =
    flags.length > 0 ? groupFlags(flags).map(({ worst }) => worst) : longest.sort((a, b) => b.size - a.size);
  const countSlots = (address?: string) =>
    new Set(flags.filter((flag) => flag.address === (address ?? flag.address)).map(({ slot }) => slot)).size;
  const rows = listed.slice(0, MOST_WALLS).map((flag): Cell[] => {
    const count = countSlots(flag.address) - 1;
    return [
      { words: nameSlotInCity(resolver, flag.slot), aside: count > 0 ? messages.elsewhere({ count }) : undefined },
      namePlayer(resolver, flag.policy),
      formatDuration(flag.size),
      describeWait(resolver, flag),
    ];
  });
  const [worst] = listed;
  const stalls = logged?.stalls.map((key) => nameSlotInCity(resolver, key)) ?? [];
  const real = logged && stalls.length > 0 && messages.realStalls({ log: logged.log, slots: listSome(stalls) });
  const meaning = messages.wallMeans({ time: formatDuration(wallSeconds) });
  const blocks: Block[] = [
    { paragraph: joinSentences([meaning, flags.length === 0 && messages.onlyLongest]) },
    { headings: [messages.slot, messages.player, messages.wait, messages.savingFor], rows, figures: [2] },
    ...noteMore(listed, MOST_WALLS),
  ];
  const none = worst ? messages.noWalls : messages.unmeasured;
  return {
    answer: {
      question: messages.wallsQuestion,
      answer: flags.length > 0 ? messages.wallCount({ count: countSlots() }) : none,
      detail: joinSentences([
        worst && messages.worst({ time: formatDuration(worst.size), slot: nameSlotInCity(resolver, worst.slot) }),
        real,
      ]),
      tone: flags.length > 0 ? 'bad' : real || reports.some(({ failure }) => failure) ? undefined : 'good',
    },
    section: worst && { title: messages.walls, blocks },
  };
}
