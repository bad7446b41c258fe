import { useState } from 'react';
import { Button } from '../controls/buttons.tsx';
import { Dialog, openDialog } from '../controls/dialogs.tsx';
import { Field } from '../controls/fields.tsx';
import { Notice } from '../controls/layout.tsx';
import { notify } from '../controls/toasts.tsx';
import { host } from '../host/host.ts';
import { reconnect, useConnection } from '../host/http-transport.ts';
import { messages as hostMessages } from '../host/messages.ts';
import { t } from '../state/appearance.ts';
import { checkDisk } from './disk-changes.ts';
import { messages } from './messages.ts';
import { useFiles } from './store.ts';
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
