import { listUnsettled, settleConflicts } from '#core/merge/unsettled.ts';
import { Button } from '../controls/buttons.tsx';
import { Notice } from '../controls/layout.tsx';
import { reportError } from '../controls/toasts.tsx';
import { askSides } from '../files/conflicts.tsx';
import { t } from '../state/appearance.ts';
import { edit } from '../state/editing.ts';
import { getProject, useProjectStore } from '../state/project.ts';
import { messages } from './messages.ts';

export async function settleMerge(): Promise<void> {
  const wording = { title: messages.settle, ours: messages.ours, theirs: messages.theirs };
  const choose = await askSides(listUnsettled(getProject()), wording);
  if (choose) await edit(messages.settle, (project) => settleConflicts(project, choose)).catch(reportError);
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
