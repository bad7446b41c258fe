import { CalendarClock, CalendarPlus } from 'lucide-react';
import { addressOf } from '#core/engine/project/address.ts';
import { addEvent, requireRoomForEvents } from '#core/game/events/add-event.ts';
import { findEventOfReward } from '#core/game/events/prizes.ts';
import { events, rungs } from '#core/game/progression/event-tables.ts';
import { askName } from '#renderer/base/controls/ask-name.tsx';
import { getLanguage } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { EventsPage } from './events-page.tsx';
import { messages } from './messages.ts';

const PAGE = 'events';
const TABLES = [events.name, rungs.name];

async function askAddEvent(): Promise<void> {
  requireRoomForEvents(getResolver().project);
  const question = { title: messages.addEvent, action: messages.addEvent, hint: messages.addEventHint };
  const name = await askName({ ...question, label: events.columns.name.label });
  if (name === undefined) return;
  let key = '';
  const isAdded = await edit(messages.addEvent, (project) => {
    const added = addEvent(project, name, getLanguage());
    key = added.key;
    return added.project;
  });
  if (isAdded) goToPage(PAGE, addressOf(events.name, key));
}

export default defineFeature({
  pages: [
    {
      id: PAGE,
      label: events.label,
      icon: CalendarClock,
      component: EventsPage,
      group: 'economy',
      order: 50,
      system: 'events',
      tables: TABLES,
      isWide: true,
      shows: ({ table, key = '' }) =>
        key !== '' && (TABLES.includes(table) || (table === 'rewards' && !!findEventOfReward(getResolver(), key))),
      claims: ({ table, key, column }) => key !== undefined && column !== 'key' && TABLES.includes(table),
    },
  ],
  commands: [
    {
      id: 'add-event',
      label: messages.addEventCommand,
      icon: CalendarPlus,
      menus: ['map'],
      order: 44,
      isEnabled: () => getResolver().schema.tables.has('slots'),
      run: askAddEvent,
    },
  ],
});
