import { Repeat } from 'lucide-react';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { type Project, rowsOf } from '#core/engine/project/project.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { startPrestige } from '#core/game/prestige/reset-edits.ts';
import { prestigeSystem } from '#core/game/prestige/system.ts';
import { getLanguage } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';
import { PrestigePage } from './prestige-page.tsx';

const ID = 'prestige';

const isOn = (project: Project) => schemaOf(project).systems.includes(prestigeSystem);
const hasReset = (project: Project) => rowsOf(project, 'resets').length > 0;

async function addPrestige(): Promise<void> {
  const switchOn = (project: Project) => (isOn(project) ? project : switchSystem(project, prestigeSystem, true));
  if (!(await edit(messages.add, (project) => startPrestige(switchOn(project), getLanguage())))) return;
  goToPage(ID);
  notify(messages.added);
}

export default defineFeature({
  pages: [
    {
      id: ID,
      label: messages.title,
      icon: Repeat,
      component: PrestigePage,
      group: 'economy',
      order: 60,
      system: prestigeSystem.key,
      tables: ['resets'],
      isWide: true,
      claims: ({ table, key }) => table === 'resets' && key !== undefined,
    },
  ],
  commands: [
    {
      id: 'add-prestige',
      label: messages.add,
      icon: Repeat,
      isEnabled: () => getResolver().schema.tables.has('policies') && !hasReset(getProject()),
      run: addPrestige,
    },
  ],
  followUps: [
    {
      table: 'project',
      follow: (before, after) =>
        isOn(before) || !isOn(after) || hasReset(after)
          ? { project: after }
          : { project: startPrestige(after, getLanguage()), notice: messages.added },
    },
  ],
});
