import './shell.css';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import { CommandButton, MenuBar } from '#renderer/base/commands/menus.tsx';
import { Widgets } from '#renderer/base/controls/widgets.tsx';
import { host } from '#renderer/base/host/host.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useLocation } from '#renderer/base/state/location.ts';
import { useIsUnsaved, useProjectStore } from '#renderer/base/state/project.ts';
import logo from '../../base/styles/logo.svg';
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
