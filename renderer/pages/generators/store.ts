import { useEffect } from 'react';
import { create } from 'zustand';
import { type Address, parseAddress } from '#core/engine/project/address.ts';
import { findRow, type Project } from '#core/engine/project/project.ts';
import { findManaged, isMilestone, listNaming } from '#core/game/generators/rows.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { useLocation, useWatched } from '#renderer/base/state/location.ts';
import { getProject, useResolver } from '#renderer/base/state/project.ts';
import { usePolicy } from '#renderer/parts/preview/store.ts';
import { generatorsJob } from './generators.job.ts';

export type Tab = 'upgrades' | 'milestones' | 'game';

interface View {
  readonly template?: string;
  /** The generator whose upgrades and milestones are shown, or '' for those of the whole game. */
  readonly station?: string;
  readonly tab?: Tab;
  /** The life whose shares are charted, from 0. */
  readonly life?: number;
}

const useChosen = create<View>(() => ({}));

export const choose = (view: View) => useChosen.setState(view);

const textOf = (stored: unknown) => (typeof stored === 'string' ? stored : undefined);

/** What the page must show for a row to be in sight, if it can show that row at all. */
export function findView(project: Project, { table, key = '' }: Address): View | undefined {
  const row = findRow(project, table, key);
  if (!row) return undefined;
  const ofStation = (station: string | undefined, tab?: Tab): View => ({
    template: textOf(findRow(project, 'stations', station ?? '')?.template ?? row.template),
    station,
    tab,
  });
  if (table === 'stations') return ofStation(key);
  if (table === 'dishes')
    return findView(project, { table: 'stations', key: listNaming(project, 'stations', 'dish', key)[0]?.key });
  if (table === 'upgrades') {
    const managed = findManaged(project, row);
    return managed ? ofStation(managed) : ofStation(textOf(row.station) ?? '', 'upgrades');
  }
  if (table !== 'modifiers') return undefined;
  if (isMilestone(row)) return ofStation(textOf(row.station), 'milestones');
  return row.condition === 'upgrade' ? findView(project, { table: 'upgrades', key: textOf(row.upgrade) }) : undefined;
}

export function useView() {
  const resolver = useResolver();
  const chosen = useChosen();
  const templates = resolver.keys('templates');
  const template = templates.find((key) => key === chosen.template) ?? templates[0];
  const stations = template === undefined ? [] : resolver.keys('stations', template);
  const station = ['', ...stations].find((key) => key === chosen.station) ?? stations[0] ?? '';
  return { template, stations, station, tab: chosen.tab ?? 'upgrades' };
}

/** Brings into view whatever is selected, here or from elsewhere. */
export function useFollowedSelection(): void {
  const watched = useWatched();
  const reveals = useLocation((location) => location.reveals);
  useEffect(() => {
    const view = findView(getProject(), parseAddress(watched ?? '')) ?? {};
    choose(Object.fromEntries(Object.entries(view).filter(([, value]) => value !== undefined)));
  }, [watched, reveals]);
}

/** How the generators in view fare, in the first slot that has them. */
export function useReports() {
  const { template = '' } = useView();
  const slot = listNaming(useResolver().project, 'slots', 'template', template)[0]?.key;
  const policy = usePolicy();
  const life = useChosen((chosen) => chosen.life ?? 0);
  const input = slot === undefined || policy === undefined ? undefined : { slot, policy, life };
  return { ...useJob(generatorsJob, input), slot, policy };
}
