import { useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { Dialog, openDialog } from './dialogs.tsx';
import { Field } from './fields.tsx';

interface Question {
  title: Text;
  label: Text;
  action: Text;
  hint?: Text;
  findFault?(name: string): Text | undefined;
}

/** Asks what a new thing is to be called. Resolves to nothing if the designer thinks better of it. */
export function askName(question: Question): Promise<string | undefined> {
  return openDialog<string>((close) => <NameDialog {...question} onClose={close} />);
}

function NameDialog({ title, label, action, hint, findFault, onClose }: Question & { onClose(name: string): void }) {
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const fault = name === '' ? undefined : findFault?.(name);
  return (
    <Dialog
      title={title}
      submit={{ label: action, isDisabled: name === '' || fault !== undefined, onSubmit: () => onClose(name) }}
    >
      <Field label={label} hint={hint} error={fault}>
        <input className="input" autoFocus value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
    </Dialog>
  );
}
