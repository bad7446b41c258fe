import { create } from 'zustand';
import { pacingSettings } from '#core/game/economy/settings.ts';
import type { Clock, MEASURES, Measure } from '#core/game/lab/curves.ts';
import { type Flag, findSecondsToExplain } from '#core/game/lab/flags.ts';
import type { Grouping } from '#core/game/lab/periods.ts';
import { readWorld } from '#core/game/progression/campaign.ts';
import { goTo, goToPage } from '#renderer/base/state/navigation.ts';
import { showPanel } from '#renderer/base/state/panels.ts';
import { useProjectStore, useResolver } from '#renderer/base/state/project.ts';
import { listPlayers, type Player } from '#renderer/parts/preview/players.ts';
import { pickPolicy, pickSlot, usePolicy, useSlotInView } from '#renderer/parts/preview/store.ts';
import type { Moment } from './slot.job.ts';

export type View = 'campaign' | 'slot' | 'visits' | 'attention' | 'variants' | 'real';

export const HORIZONS = ['star', 'restaurant', 'city'] as const;
export type Horizon = (typeof HORIZONS)[number];

/** What the designer has chosen to look at. None of it is part of the project. */
interface Choices {
  readonly view: View;
  /** The policies on the charts; by default the first few. */
  readonly policies?: readonly string[];
  readonly clock: Clock;
  readonly grouping: Grouping;
  readonly measure: Measure;
  readonly campaignMeasure: (typeof MEASURES)[number];
  /** The detailed charts show every player, and so only one `horizon`. */
  readonly isOverlaid: boolean;
  readonly horizon: Horizon;
  /** By default, an endless slot has a log time axis and a finite one does not. */
  readonly isLogTime?: boolean;
  /** How long an endless slot is played; by default, as the settings say. */
  readonly endlessSeconds?: number;
  /** How many seeded runs make the bands. At 0 there are none. */
  readonly runs: number;
  /** What "Why this number?" explains. */
  readonly moment?: Moment;
}

const FIRST_CHOICES: Choices = {
  view: 'campaign',
  clock: 'playSeconds',
  grouping: 'city',
  measure: 'income',
  campaignMeasure: 'income',
  isOverlaid: false,
  horizon: 'restaurant',
  runs: 0,
};
const POLICIES_AT_FIRST = 3;

export const useChoices = create<Choices>(() => FIRST_CHOICES);
export const choose = (choices: Partial<Choices>) => useChoices.setState(choices);

useProjectStore.subscribe((now, before) => {
  if (now.resolver !== before.resolver) useChoices.setState(FIRST_CHOICES, true);
});

export function showSlot(slot: string): void {
  pickSlot(slot);
  choose({ view: 'slot' });
}

export function openLab(choices: Partial<Choices>): void {
  choose(choices);
  goToPage('lab');
}

export function explainMoment(moment: Moment): void {
  choose({ moment });
  showPanel('preview');
}

/** Opens the slot of a wait or a loss, and explains that moment. */
export function showFlag(flag: Flag): void {
  const { slot, policy } = flag;
  showSlot(slot);
  explainMoment({ slot, policy, seconds: findSecondsToExplain(flag) });
}

/** A template's cell concerns many restaurants and every player. The preview beside it shows those of the flag. */
export function goToCellOf({ slot, policy, address }: Flag): void {
  pickSlot(slot);
  pickPolicy(policy);
  goTo(address);
}

export function usePlayers(): { all: Player[]; shown: Player[]; keys: string[]; focus: Player | undefined } {
  const resolver = useResolver();
  const chosen = useChoices((choices) => choices.policies);
  const all = listPlayers(resolver);
  const picked = all.filter(({ key }) => chosen?.includes(key));
  const shown = picked.length > 0 ? picked : all.slice(0, POLICIES_AT_FIRST);
  const policy = usePolicy();
  return { all, shown, keys: shown.map(({ key }) => key), focus: shown.find(({ key }) => key === policy) ?? shown[0] };
}

/** The slot that the lab and the live preview both show, and how long and on what axis it is played. */
export function useSlot() {
  const resolver = useResolver();
  const { slot = '', concerned } = useSlotInView();
  const { endlessSeconds, isLogTime } = useChoices();
  const { endless = false, city = '' } = readWorld(resolver).slotsByKey.get(slot) ?? {};
  const stopSeconds = endless ? (endlessSeconds ?? resolver.value(pacingSettings, '', 'endlessSeconds')) : undefined;
  return { slot, city, concerned, endless, stopSeconds, isLogTime: isLogTime ?? endless };
}

/** While the setting is bad, nothing is a wall. */
export function useWallSeconds(): number {
  return useResolver().value(pacingSettings, '', 'wallSeconds') ?? Infinity;
}
