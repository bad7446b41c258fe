import { Pin, PinOff, Undo2 } from 'lucide-react';
import { listPacingChanges } from '#core/game/lab/changes.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Section } from '#renderer/base/controls/layout.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import type { Command } from '#renderer/base/state/command.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getRecordedProject, useProjectState, useProjectStore, useResolver } from '#renderer/base/state/project.ts';
import { PacingList } from '#renderer/parts/preview/pacing-list.tsx';
import { reportsJob, targetsJob } from './campaign.job.ts';
import { setBaseline } from './kept-baseline.ts';
import { messages } from './messages.ts';
import { campaignWorker } from './runs.ts';
import { usePlayers, useWallSeconds } from './store.ts';

const SHOWN_AT_FIRST = 6;

const isPinned = () => useProjectStore.getState().baseline !== undefined;
export const useIsPinned = () => useProjectStore((state) => state.baseline !== undefined);

export const BASELINE_COMMANDS: readonly Command[] = [
  {
    id: 'pin-baseline',
    label: messages.pin,
    icon: Pin,
    shortcuts: ['Mod+Alt+B'],
    menus: ['view'],
    order: 60,
    run: () => setBaseline(getRecordedProject()),
  },
  {
    id: 'unpin-baseline',
    label: messages.unpin,
    icon: PinOff,
    menus: ['view'],
    order: 61,
    isEnabled: isPinned,
    run: () => setBaseline(undefined),
  },
  {
    id: 'restore-baseline',
    label: messages.restore,
    icon: Undo2,
    menus: ['view'],
    order: 62,
    isEnabled: isPinned,
    run: () => edit(messages.restore, (project) => useProjectStore.getState().baseline ?? project, { isInBase: true }),
  },
];

function Changes() {
  const resolver = useResolver();
  const wallSeconds = useWallSeconds();
  const isEdited = useProjectState(({ project, baseline }) => project !== baseline);
  const reports = useCompared(reportsJob, usePlayers().keys, 'baseline', campaignWorker);
  const targets = useCompared(targetsJob, null, 'baseline');
  const pacing = (when: 'now' | 'old') => ({ reports: reports[when] ?? [], targets: targets[when] ?? [], wallSeconds });
  const changes = isEdited ? listPacingChanges(resolver, pacing('now'), pacing('old')) : [];
  const isKnown = !reports.isBusy && reports.now && reports.old;
  const actions = (
    <>
      {isEdited && <JobProgress label={messages.playing} jobs={reports.jobs} worker={campaignWorker} />}
      {BASELINE_COMMANDS.map(({ id }) => (
        <CommandButton key={id} id={id} isIconOnly />
      ))}
    </>
  );
  return (
    <Section title={messages.sinceBaseline} actions={actions}>
      {!isEdited && <p className="muted">{t(messages.justPinned)}</p>}
      {isEdited && isKnown && changes.length === 0 && <p className="muted">{t(messages.noChanges)}</p>}
      <PacingList changes={changes} shownAtFirst={SHOWN_AT_FIRST} isBusy={reports.isBusy || targets.isBusy} />
    </Section>
  );
}

/** Did my change help? What differs from the pinned baseline, in the player's terms. */
export function BaselineSummary() {
  return useIsPinned() ? <Changes /> : null;
}

/** Pins and unpins from any page. */
export function BaselineButton() {
  const hasEconomy = useProjectStore(({ resolver }) => resolver.schema.tables.has('policies'));
  const isOn = useIsPinned();
  if (!hasEconomy && !isOn) return null;
  return <CommandButton id={isOn ? 'unpin-baseline' : 'pin-baseline'} isIconOnly aria-pressed={isOn} />;
}
