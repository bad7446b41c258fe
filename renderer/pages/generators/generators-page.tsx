import './generators.css';
import { Factory } from 'lucide-react';
import { rowsOf } from '#core/engine/project/project.ts';
import { startClicker } from '#core/game/generators/edits.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { EmptyState, PageFrame } from '#renderer/base/controls/layout.tsx';
import { listRowOptions } from '#renderer/base/controls/picker.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { Details } from './details.tsx';
import { GeneratorGrid } from './generator-grid.tsx';
import { messages } from './messages.ts';
import { choose, useFollowedSelection, useView } from './store.ts';

const start = () =>
  edit(messages.start, (project) => startClicker(project, String(rowsOf(project, 'project')[0]?.name), getLanguage()));

export function GeneratorsPage() {
  const resolver = useResolver();
  const templates = listRowOptions(resolver, 'templates');
  const { template } = useView();
  useFollowedSelection();
  if (template === undefined)
    return (
      <PageFrame title={messages.title}>
        <EmptyState icon={Factory} title={messages.none} hint={messages.noneHint}>
          <Button variant="primary" onClick={start}>
            {t(messages.start)}
          </Button>
        </EmptyState>
      </PageFrame>
    );
  const actions = (
    <>
      {templates.length > 1 && (
        <Select
          label={messages.place}
          options={templates}
          value={template}
          onChange={(template) => choose({ template })}
        />
      )}
      {rowsOf(resolver.project, 'resets').length === 0 && <CommandButton id="add-prestige" />}
    </>
  );
  return (
    <PageFrame title={messages.title} description={messages.description} actions={actions} isFlush>
      <div className="generators">
        <div className="generators-parts">
          <div className="generator-list">
            <GeneratorGrid template={template} />
          </div>
          <Details template={template} />
        </div>
      </div>
    </PageFrame>
  );
}
