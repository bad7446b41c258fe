import { Button } from '#renderer/base/controls/buttons.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { useConnection } from '#renderer/base/host/http-transport.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { describeFailure, describeTime } from '#renderer/base/state/describe-failure.ts';
import { useFiles } from '#renderer/base/state/files.ts';
import { checkDisk } from './disk-changes.ts';
import { discardDraft, restoreDraft } from './drafts.ts';
import { mendFile } from './mend-dialog.tsx';
import { messages } from './messages.ts';
import { ConnectionBanner } from './reconnecting.tsx';
import { saveAs } from './saving.tsx';

/** Whatever about the files needs the designer. It stays above every page until it is dealt with. */
export function FileBanners() {
  const { disk, diskFailure, conflicts, drafts } = useFiles();
  const [[damagedPath, damage] = [], ...moreDamaged] = disk?.stored.damaged ?? [];
  const { isLost } = useConnection();
  const draft = drafts.at(-1);
  return (
    <div className="file-banners" role="status">
      <ConnectionBanner />
      {diskFailure && !isLost && (
        <Notice tone="error" actions={<Button onClick={saveAs}>{t(messages.saveAs)}</Button>}>
          {t(describeFailure(diskFailure))}
        </Notice>
      )}
      {disk && damagedPath && damage && (
        <Notice
          tone="error"
          actions={
            disk.texts.has(damagedPath) && (
              <Button onClick={() => mendFile(disk, damagedPath)}>{t(messages.mend)}</Button>
            )
          }
        >
          <p>{t(describeFailure(damage))}</p>
          <p className="muted">
            {t(messages.damagedBanner)}{' '}
            {moreDamaged.length > 0 && t(messages.moreDamaged({ count: moreDamaged.length }))}
          </p>
        </Notice>
      )}
      {conflicts > 0 && (
        <Notice tone="warning" actions={<Button onClick={() => checkDisk('ask')}>{t(messages.review)}</Button>}>
          {t(messages.conflictBanner({ count: conflicts }))}
        </Notice>
      )}
      {draft && (
        <Notice
          tone="warning"
          actions={
            <>
              <Button onClick={() => discardDraft(draft)}>{t(messages.discard)}</Button>
              <Button variant="primary" onClick={() => restoreDraft(draft)}>
                {t(messages.restore)}
              </Button>
            </>
          }
        >
          {t(messages.draftBanner({ time: describeTime(draft.timeMs) }))}
        </Notice>
      )}
    </div>
  );
}
