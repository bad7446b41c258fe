import { useCallback, useState } from 'react';
import type { DiskProject } from '#core/host/disk-project.ts';
import { parseFile } from '#core/project/file-text.ts';
import { Failure } from '#core/text/failure.ts';
import { Dialog, openDialog } from '../controls/dialogs.tsx';
import { host } from '../host/host.ts';
import { checkDisk } from './disk-changes.ts';
import { messages } from './messages.ts';
import { FileFailure, useAttempt } from './use-attempt.tsx';

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((offset, text) => offset + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = ((line - 1) / lines.length) * area.scrollHeight - area.clientHeight / 2;
}

function MendDialog({ disk, path, close }: { disk: DiskProject; path: string; close(): void }) {
  const [text, setText] = useState(disk.texts.get(path) ?? '');
  const { attempt, failure = disk.stored.damaged.get(path), isBusy } = useAttempt();
  const showFault = useCallback(
    (area: HTMLTextAreaElement | null) => {
      if (area && failure?.place.line) selectLine(area, failure.place.line);
    },
    [failure],
  );
  const write = async () => {
    parseFile(path, text);
    const changes = [{ path, text, stamp: disk.stamps.get(path) ?? null }];
    const { conflicts } = await host.call('saveProject', { folder: disk.folder, changes });
    if (conflicts.length > 0) throw new Failure(messages.mendChanged);
    close();
  };
  return (
    <Dialog
      title={messages.mendTitle({ file: path })}
      size="full"
      submit={{ label: messages.save, isDisabled: isBusy, onSubmit: () => attempt(write) }}
    >
      <FileFailure failure={failure} />
      <textarea
        ref={showFault}
        className="input mend-text"
        aria-label={path}
        wrap="off"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </Dialog>
  );
}

/** Shows a damaged file's text at its fault, and saves it once it reads. */
export async function mendFile(disk: DiskProject, path: string): Promise<void> {
  await openDialog((close) => <MendDialog disk={disk} path={path} close={close} />);
  await checkDisk('ask');
}
