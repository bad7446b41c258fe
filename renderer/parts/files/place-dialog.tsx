import { type ReactNode, useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { isPortableName } from '#core/tools/host/file-names.ts';
import { Dialog } from '#renderer/base/controls/dialogs.tsx';
import { Field } from '#renderer/base/controls/fields.tsx';
import { useFiles } from '#renderer/base/state/files.ts';
import { FolderField } from './folder-browser.tsx';
import { messages } from './messages.ts';
import { FileFailure, useAttempt } from './use-attempt.tsx';

export interface Place {
  readonly parent: string;
  readonly name: string;
}

interface PlaceDialogProps {
  title: Text;
  action: Text;
  name: string;
  /** Where browsing starts. */
  near?: string;
  onSubmit(place: Place): Promise<unknown>;
  children?: ReactNode;
}

/** Asks for the name and the location of a new project folder. */
export function PlaceDialog({ title, action, name: suggested, near, onSubmit, children }: PlaceDialogProps) {
  const projectsFolder = useFiles((state) => state.info?.projectsFolder ?? '');
  const [typed, setTyped] = useState(suggested);
  const [chosen, setChosen] = useState<string>();
  const { attempt, failure, isBusy } = useAttempt();
  const place = { parent: chosen ?? projectsFolder, name: typed.trim() };
  const isValid = isPortableName(place.name);
  return (
    <Dialog
      title={title}
      submit={{ label: action, isDisabled: isBusy || !isValid, onSubmit: () => attempt(() => onSubmit(place)) }}
    >
      <Field
        label={messages.name}
        hint={messages.nameHint}
        error={place.name && !isValid ? messages.badName : undefined}
      >
        <input className="input" maxLength={200} value={typed} onChange={(event) => setTyped(event.target.value)} />
      </Field>
      <FolderField label={messages.location} folder={place.parent} startIn={chosen ?? near} onChange={setChosen} />
      {children}
      <FileFailure failure={failure} />
    </Dialog>
  );
}
