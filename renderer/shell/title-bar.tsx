import './shell.css';
import { projectTable } from '#core/schema/meta-tables.ts';
import logo from '../app/logo.svg';
import { Widgets } from '../app/widgets.tsx';
import { CommandButton, MenuBar } from '../commands/menus.tsx';
import { host } from '../host/host.ts';
import { t } from '../state/appearance.ts';
import { useLocation } from '../state/location.ts';
import { useIsUnsaved, useProjectStore } from '../state/project.ts';
import { messages } from './messages.ts';

function ProjectTools({ folder }: { folder: string }) {
  const name = useProjectStore(({ resolver }) => resolver.value(projectTable, '', 'name'));
  const isUnsaved = useIsUnsaved();
  // The buttons below are enabled by these.
  useProjectStore((state) => state.history);
  useLocation((location) => location.reveals);
  return (
    <>
      <span className="divider" />
      {['back', 'forward', 'undo', 'redo'].map((id) => (
        <CommandButton key={id} id={id} isIconOnly />
      ))}
      <span className="project-name" title={folder}>
        <strong className="clip">{name}</strong>
        {isUnsaved && <span className="badge">{t(messages.unsaved)}</span>}
      </span>
      <div className="row">
        <CommandButton id="palette" className="search-button" />
        <Widgets spot="toolbar" />
      </div>
    </>
  );
}

export function TitleBar() {
  const folder = useProjectStore((state) => state.folder);
  return (
    <header className="title-bar">
      <img src={logo} alt="Idlewright" width={20} height={20} />
      {host.shell === 'browser' && <MenuBar />}
      {folder !== undefined && <ProjectTools folder={folder} />}
    </header>
  );
}
