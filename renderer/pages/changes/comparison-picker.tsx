import { FolderOpen } from 'lucide-react';
import { useId, useState } from 'react';
import { Button, Segmented } from '#renderer/base/controls/buttons.tsx';
import { parentOf } from '#renderer/base/host/paths.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { chooseFolder } from '#renderer/parts/files/folder-browser.tsx';
import { useComparison } from './comparison.ts';
import { messages } from './messages.ts';
import { useRevisions, useRevisionWatch } from './revisions.ts';

const KINDS = (['saved', 'revision', 'folder'] as const).map((value) => ({ value, label: messages[value] }));

async function chooseOtherFolder(): Promise<void> {
  const near = useComparison.getState().folder ?? useProjectStore.getState().folder;
  const folder = await chooseFolder(messages.chooseTitle, { startIn: near && parentOf(near), needsProject: true });
  if (folder !== undefined) useComparison.setState({ folder });
}

function RevisionField() {
  const folder = useProjectStore((state) => state.folder);
  const revision = useComparison((state) => state.revision);
  const [typed, setTyped] = useState('');
  const known = useRevisions();
  const listId = useId();
  useRevisionWatch(folder);
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        useComparison.setState({ revision: typed.trim() || revision });
      }}
    >
      <input
        className="input"
        list={listId}
        aria-label={t(messages.revisionField)}
        placeholder={t(messages.revisionField)}
        maxLength={200}
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <datalist id={listId}>
        {known.map((each) => (
          <option key={each.revision} value={each.revision} label={each.subject || undefined} />
        ))}
      </datalist>
      <Button type="submit">{t(messages.compare)}</Button>
    </form>
  );
}

export function ComparisonPicker() {
  const kind = useComparison((state) => state.kind);
  return (
    <>
      {kind === 'revision' && <RevisionField />}
      {kind === 'folder' && (
        <Button icon={FolderOpen} onClick={chooseOtherFolder}>
          {t(messages.chooseFolder)}
        </Button>
      )}
      <Segmented
        label={messages.compareWith}
        options={KINDS}
        value={kind}
        onChange={(kind) => useComparison.setState({ kind })}
      />
    </>
  );
}
