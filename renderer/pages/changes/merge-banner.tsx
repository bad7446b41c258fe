import { listUnsettled, settleConflicts } from '#core/tools/merge/unsettled.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getProject, useProjectStore } from '#renderer/base/state/project.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { askSides } from '#renderer/parts/files/conflicts.tsx';
import { messages } from './messages.ts';

export async function settleMerge(): Promise<void> {
  const wording = { title: messages.settle, ours: messages.ours, theirs: messages.theirs };
  const choose = await askSides(listUnsettled(getProject()), wording);
  if (choose)
    await edit(messages.settle, (project) => settleConflicts(project, choose), { isInBase: true }).catch(reportError);
}

export function MergeBanner() {
  const count = useProjectStore(({ project }) => listUnsettled(project).length);
  if (count === 0) return null;
  return (
    <div className="file-banners" role="status">
      <Notice tone="error" actions={<Button onClick={settleMerge}>{t(messages.settleButton)}</Button>}>
        {t(messages.unsettled({ count }))}
      </Notice>
    </div>
  );
}
