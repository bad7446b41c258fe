import { useCallback, useDeferredValue, useMemo, useState } from 'react';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { parseFile } from '#core/engine/files/file-text.ts';
import type { DiskProject } from '#core/tools/host/disk-project.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { host } from '#renderer/base/host/host.ts';
import { JsonEditor, type JsonEditorHandle, markFailure } from '../source/json-editor.tsx';
import { checkDisk } from './disk-changes.ts';
import { messages } from './messages.ts';
import { FileFailure, useAttempt } from './use-attempt.tsx';

function findFailure(path: string, text: string): Failure | undefined {
  const parsed = catchFailure(() => parseFile(path, text));
  return parsed instanceof Failure ? parsed : undefined;
}

function MendDialog({ disk, path, close }: { disk: DiskProject; path: string; close(): void }) {
  const [text, setText] = useState(disk.texts.get(path) ?? '');
  const { attempt, failure, isBusy } = useAttempt();
  const checked = useDeferredValue(text);
  const fault = useMemo(() => findFailure(path, checked), [path, checked]);
  const marks = useMemo(() => (fault ? [markFailure(checked, fault)] : []), [checked, fault]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: on opening and after a refused save, never while typing
  const showFault = useCallback(
    (editor: JsonEditorHandle | null) => {
      editor?.focus();
      if (marks[0]) editor?.reveal(marks[0]);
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
      <JsonEditor ref={showFault} label={path} text={text} onChange={setText} marks={marks} />
      <FileFailure failure={fault ?? (failure?.place.line ? undefined : failure)} />
    </Dialog>
  );
}

/** Shows a damaged file's text at its fault, and saves it once it reads. */
export async function mendFile(disk: DiskProject, path: string): Promise<void> {
  await openDialog((close) => <MendDialog disk={disk} path={path} close={close} />);
  await checkDisk('ask');
}
