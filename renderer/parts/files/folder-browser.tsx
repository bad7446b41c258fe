import { ArrowUp, Folder, FolderKanban, FolderPlus, House, Library, Terminal } from 'lucide-react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import type { CallOutput } from '#core/tools/host/contract.ts';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field } from '#renderer/base/controls/fields.tsx';
import { host } from '#renderer/base/host/host.ts';
import { baseName } from '#renderer/base/host/paths.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';
import { FileFailure, useAttempt } from './use-attempt.tsx';

const PLACE_ICONS = { projects: Library, home: House, working: Terminal };

export interface FolderRequest {
  readonly startIn?: string;
  /** Only a project's folder will do. */
  readonly needsProject?: boolean;
}

function NewFolderDialog({ parent, onDone }: { parent: string; onDone(folder: string): void }) {
  const [name, setName] = useState('');
  const { attempt, failure, isBusy } = useAttempt();
  const onSubmit = () =>
    attempt(async () => onDone(await host.call('grantFolder', { folder: parent, create: name.trim() })));
  return (
    <Dialog
      title={messages.newFolderTitle}
      submit={{ label: messages.create, isDisabled: isBusy || !name.trim(), onSubmit }}
    >
      <Field label={messages.name} error={failure?.text}>
        <input className="input" maxLength={200} value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
    </Dialog>
  );
}

function FolderBrowser({
  title,
  startIn,
  needsProject,
  onDone,
}: FolderRequest & { title: Text; onDone(folder: string): void }) {
  const [listing, setListing] = useState<CallOutput<'listFolders'>>();
  const [typed, setTyped] = useState<string>();
  const { attempt, failure, isBusy } = useAttempt();
  const latest = useRef(0);

  const show = useCallback(async (folder: string | undefined) => {
    const turn = ++latest.current;
    const found = await host.call('listFolders', { folder });
    if (turn === latest.current) setListing(found);
    return found;
  }, []);
  useEffect(() => void attempt(() => show(startIn)), [attempt, show, startIn]);

  const visit = (folder: string | undefined) => {
    setTyped(undefined);
    return attempt(() => show(folder));
  };
  const choose = async (folder: string) => onDone(await host.call('grantFolder', { folder }));
  const followTyped = async (written: string) => {
    // Explorer's "Copy as path" adds quotes.
    const path = written.trim().replace(/^"(.*)"$/, '$1') || '~';
    const { here } = await show(path);
    const name = path.replace(/[\\/]+(idlewright\.json)?$/, '').replace(/.*[\\/]/, '');
    if (!['', '~', '.', '..', baseName(here.folder)].includes(name)) throw new Failure(messages.noSuchFolder({ path }));
    setTyped(undefined);
    if (!needsProject || here.isProject) await choose(here.folder);
  };
  const makeFolder = async (parent: string) => {
    const folder = await openDialog<string>((close) => <NewFolderDialog parent={parent} onDone={close} />);
    if (folder) await visit(folder);
  };

  const here = listing?.here;
  const parent = listing?.ancestors.at(-1);
  return (
    <Dialog
      title={title}
      size="wide"
      actions={
        !needsProject && (
          <Button
            className="footer-start"
            icon={FolderPlus}
            disabled={!here}
            onClick={() => here && makeFolder(here.folder)}
          >
            {t(messages.newFolder)}
          </Button>
        )
      }
      submit={{
        label: needsProject ? messages.open : messages.chooseThis,
        isDisabled: typed === undefined && (!here || isBusy || (needsProject && !here.isProject)),
        onSubmit: () => attempt(async () => (typed === undefined ? here && choose(here.folder) : followTyped(typed))),
      }}
    >
      <div className="row">
        <input
          className="input grow"
          aria-label={t(messages.path)}
          spellCheck={false}
          value={typed ?? here?.folder ?? ''}
          onChange={(event) => setTyped(event.target.value)}
        />
        <IconButton icon={ArrowUp} label={messages.up} disabled={!parent} onClick={() => visit(parent?.folder)} />
      </div>
      <FileFailure failure={failure} />
      <div className="folder-browser">
        <div className="column folder-places">
          {listing?.places.map(({ place, folder }) => (
            <Button
              key={place}
              variant="quiet"
              icon={PLACE_ICONS[place]}
              title={folder}
              aria-pressed={folder === here?.folder}
              onClick={() => visit(folder)}
            >
              {t(messages[place])}
            </Button>
          ))}
        </div>
        <ul className="file-list scroll" aria-label={t(messages.folders)}>
          {listing?.children.map(({ name, folder, isProject }) => (
            <li key={folder}>
              <Button
                variant="quiet"
                icon={isProject ? FolderKanban : Folder}
                onClick={() => (needsProject && isProject ? attempt(() => choose(folder)) : visit(folder))}
              >
                <span className="clip grow">{name}</span>
                {isProject && <span className="badge good">{t(messages.project)}</span>}
              </Button>
            </li>
          ))}
          {listing?.children.length === 0 && <li className="empty-state">{t(messages.noFolders)}</li>}
        </ul>
      </div>
    </Dialog>
  );
}

/** Asks for a folder, which is what gives the window access to it. Nothing, if the designer cancels. */
export async function chooseFolder(title: Text, request: FolderRequest = {}): Promise<string | undefined> {
  if (host.shell === 'browser')
    return openDialog<string>((close) => <FolderBrowser title={title} {...request} onDone={close} />);
  return (await host.call('chooseFolder', { title: t(title), startIn: request.startIn })) ?? undefined;
}

/** A folder, and the button that changes it. */
export function FolderField({
  label,
  folder,
  startIn = folder,
  onChange,
}: {
  label: Text;
  folder: string;
  startIn?: string;
  onChange(folder: string): void;
}) {
  const browse = async () => {
    const chosen = await chooseFolder(label, { startIn });
    if (chosen !== undefined) onChange(chosen);
  };
  return (
    <div className="folder-field">
      <Field label={label}>
        <input className="input" readOnly value={folder} title={folder} />
      </Field>
      <Button onClick={browse}>{t(messages.browse)}</Button>
    </div>
  );
}
