import { Gamepad2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { isError } from '#core/engine/checks/problem.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { getShownLanguage } from '#core/engine/typing/row-names.ts';
import { listRoute } from '#core/runtime/event-pack.ts';
import { loadPack } from '#core/runtime/index.ts';
import type { SealedPack } from '#core/tools/pack/manifest.ts';
import { EmptyState, FailureNotice, Notice, PageFrame } from '#renderer/base/controls/layout.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { getLocation } from '#renderer/base/state/location.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { exportJob } from '#renderer/parts/preview/export.job.ts';
import { ProblemList } from '#renderer/parts/problems/problem-list.tsx';
import { messages } from './messages.ts';
import { PlayView } from './play-view.tsx';
import { Session } from './session.ts';

/** It outlives the page, so a designer can edit a number and come back to the same game. */
let kept: { folder: string | undefined; session: Session; pickedSlot?: string } | undefined;

/** Null for a pack with no slots. */
async function openSession({ files }: SealedPack): Promise<Session | null> {
  const pack = await loadPack((path) => files.find((file) => file.path === path)?.text ?? '', {
    language: getShownLanguage(),
  });
  if (listRoute(pack).length === 0) return null;
  const { folder } = useProjectStore.getState();
  if (!kept || kept.folder !== folder) kept = { folder, session: new Session(pack) };
  kept.session.reload(pack);

  const { table, key } = parseAddress(getLocation().selection ?? '');
  const picked = table === 'slots' && key !== kept.pickedSlot && pack.rows('slots').find((slot) => slot.key === key);
  if (picked) {
    kept.pickedSlot = key;
    if (key !== kept.session.game.slot.key) kept.session.startAt(picked.id as number);
  }
  return kept.session;
}

function Playtest() {
  const { value, failure } = useJob(exportJob, null);
  const [session, setSession] = useState<Session | null>();
  const pack = value?.pack;
  useEffect(() => {
    if (pack) openSession(pack).then(setSession, reportError);
  }, [pack]);

  if (failure) return <FailureNotice failure={failure} />;
  if (value && !pack) {
    return (
      <div className="play-blocked column">
        <Notice tone="error">{t(messages.blocked)}</Notice>
        <ProblemList problems={value.problems.filter(isError)} />
      </div>
    );
  }
  if (session === null) return <EmptyState icon={Gamepad2} title={messages.noSlots} hint={messages.noSlotsHint} />;
  if (session) return <PlayView session={session} />;
  return (
    <div className="fill column" aria-busy>
      <EmptyState icon={Gamepad2} title={messages.building} />
    </div>
  );
}

export function PlaytestPage() {
  return (
    <PageFrame title={messages.title} description={messages.hint} isFlush>
      <Playtest />
    </PageFrame>
  );
}
