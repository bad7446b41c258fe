import { FileSpreadsheet } from 'lucide-react';
import { useEffect, useState } from 'react';
import { EmptyState } from '#renderer/base/controls/layout.tsx';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { notify, reportError } from '#renderer/base/state/toasts.ts';
import { importFile, startFromFile } from './import-file.tsx';
import { messages } from './messages.ts';

export const SHEET_EXTENSIONS = ['.xlsx', '.xlsm', '.csv', '.tsv', '.txt'];

/** The last two cannot be read, but the reader says what to do about them. */
const DROPPED = new RegExp(`(${[...SHEET_EXTENSIONS, '.xls', '.ods'].join('|').replaceAll('.', '\\.')})$`, 'i');

const hasProject = () => useProjectStore.getState().folder !== undefined;

async function importDropped(files: readonly File[]): Promise<void> {
  const sheets = files.filter(({ name }) => DROPPED.test(name));
  if (sheets.length === 0) notify(messages.notDroppable);
  for (const file of sheets) await (hasProject() ? importFile : startFromFile)(file).catch(reportError);
}

/** Takes files dropped anywhere in the window, unless what they fall on has taken them. */
export function DropTarget() {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const controller = new AbortController();
    const listen = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void) =>
      window.addEventListener(type, handle, { signal: controller.signal });
    const take = (event: DragEvent) => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return false;
      // Left alone, a browser would leave the project to show the file.
      event.preventDefault();
      return !document.querySelector('[role="dialog"]');
    };
    listen('dragover', (event) => setIsOver(take(event)));
    listen('dragleave', (event) => event.relatedTarget || setIsOver(false));
    listen('drop', (event) => {
      setIsOver(false);
      if (take(event)) void importDropped([...(event.dataTransfer?.files ?? [])]);
    });
    return () => controller.abort();
  }, []);
  return (
    isOver && (
      <div className="import-drop">
        <EmptyState
          icon={FileSpreadsheet}
          title={messages.dropTitle}
          hint={hasProject() ? messages.importHint : messages.startDropHint}
        />
      </div>
    )
  );
}
