import { useState } from 'react';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { host } from '#renderer/base/host/host.ts';
import { reconnect, useConnection } from '#renderer/base/host/http-transport.ts';
import { messages as hostMessages } from '#renderer/base/host/messages.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useFiles } from '#renderer/base/state/files.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { checkDisk } from './disk-changes.ts';
import { messages } from './messages.ts';
import { FileFailure, useAttempt } from './use-attempt.tsx';

function ReconnectDialog({ onDone }: { onDone(): void }) {
  const [address, setAddress] = useState('');
  const { attempt, failure, isBusy } = useAttempt();
  const onSubmit = () => attempt(() => reconnect(address).then(onDone));
  return (
    <Dialog
      title={messages.reconnectTitle}
      description={messages.reconnectHint}
      submit={{ label: messages.reconnectTitle, isDisabled: isBusy, onSubmit }}
    >
      <Field label={messages.newAddress}>
        <input
          className="input"
          autoComplete="off"
          spellCheck={false}
          placeholder={`${location.origin}/?token=…`}
          value={address}
          onChange={(event) => setAddress(event.target.value)}
        />
      </Field>
      <FileFailure failure={failure} />
    </Dialog>
  );
}

/** Tells whether the tab has a server again. */
export async function askToReconnect(): Promise<boolean> {
  if (!(await openDialog<true>((close) => <ReconnectDialog onDone={() => close(true)} />))) return false;
  notify(messages.reconnected, { replaces: 'files' });
  const { disk } = useFiles.getState();
  // The new server is not yet watching the project. If it cannot be opened, the check that follows says why.
  if (disk) await host.call('openProject', { folder: disk.folder }).catch(() => {});
  await checkDisk();
  return true;
}

export function ConnectionBanner() {
  if (!useConnection(({ isLost }) => isLost)) return null;
  return (
    <Notice tone="error" actions={<Button onClick={askToReconnect}>{t(messages.reconnect)}</Button>}>
      {t(hostMessages.serverGone)}
    </Notice>
  );
}
