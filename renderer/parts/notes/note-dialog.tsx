import { useState } from 'react';
import { findNote, type Note, setNote } from '#core/engine/edits/notes.ts';
import { describePlace } from '#core/engine/typing/place-names.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox, Field } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { useProblemsWithin } from '../problems/store.ts';
import { messages } from './messages.ts';

const MAX_WARNINGS_SHOWN = 3;

/** Asks for the note on a cell or a row, and stores it. With `waives`, it starts out waiving the warnings there. */
export async function editNote(address: string, waives = false): Promise<void> {
  const old = findNote(getProject(), address);
  const first = { text: old?.text ?? '', waives: waives || (old?.waives ?? false) };
  const note = await openDialog<Note | null>((close) => (
    <NoteDialog address={address} first={first} canDelete={old !== undefined} onClose={close} />
  ));
  if (note === undefined) return;
  const label = (note ? messages.setNote : messages.deletedNote)({ address: describePlace(getResolver(), address) });
  await edit(label, (project) => setNote(project, address, note ?? undefined));
}

interface NoteDialogProps {
  address: string;
  first: Note;
  canDelete: boolean;
  onClose(note: Note | null): void;
}

function NoteDialog({ address, first, canDelete, onClose }: NoteDialogProps) {
  const [text, setText] = useState(first.text);
  const [waives, setWaives] = useState(first.waives);
  const warnings = useProblemsWithin(address).filter(({ severity }) => severity === 'warning');
  return (
    <Dialog
      title={messages.noteOn({ address: describePlace(getResolver(), address) })}
      submit={{
        label: messages.save,
        isDisabled: text.trim() === '',
        onSubmit: () => onClose({ text: text.trim(), waives }),
      }}
      actions={canDelete && <Button onClick={() => onClose(null)}>{t(messages.deleteNote)}</Button>}
    >
      {warnings.slice(0, MAX_WARNINGS_SHOWN).map(({ address: at, message }) => (
        <Notice key={at + message.en} tone="warning">
          {t(message)}
        </Notice>
      ))}
      <Field label={waives ? messages.whyMeant : messages.why} hint={messages.keysHint}>
        <textarea
          className="input"
          rows={4}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
      </Field>
      <Checkbox label={messages.waives} checked={waives} onChange={setWaives} />
    </Dialog>
  );
}
