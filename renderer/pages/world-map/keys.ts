import type { KeyboardEvent } from 'react';
import { type MapStep, stepFrom } from '#core/game/progression/map-spots.ts';
import { runCommand } from '#renderer/base/state/command.ts';
import { matchesShortcut } from '#renderer/base/state/shortcuts.ts';
import { SELECTION_COMMANDS } from './commands.ts';
import {
  getCursor,
  getWorld,
  listSelected,
  NO_KEYS,
  selectSpots,
  stretchTo,
  toggleSpot,
  useMapSelection,
} from './selection.ts';

const PAGE_ROWS = 15;
const STEPS: Readonly<Record<string, MapStep>> = {
  ArrowLeft: { rows: 0, columns: -1 },
  ArrowRight: { rows: 0, columns: 1 },
  ArrowUp: { rows: -1, columns: 0 },
  ArrowDown: { rows: 1, columns: 0 },
  Home: { rows: 0, columns: Number.NEGATIVE_INFINITY },
  End: { rows: 0, columns: Number.POSITIVE_INFINITY },
  PageUp: { rows: -PAGE_ROWS, columns: 0 },
  PageDown: { rows: PAGE_ROWS, columns: 0 },
};

export function handleMapKey(event: KeyboardEvent): void {
  const campaign = getWorld();
  const cursor = getCursor();
  const isPressed = (shortcut: string) => matchesShortcut(event.nativeEvent, shortcut);
  const command = SELECTION_COMMANDS.find(({ shortcuts }) => shortcuts?.some(isPressed));
  const step = STEPS[event.key];

  if (command) runCommand(command.id);
  else if (!cursor) {
    if (!step || !campaign.cities[0]) return;
    selectSpots({ table: 'cities', key: campaign.cities[0].key });
  } else if (step) {
    const next = stepFrom(campaign, cursor, step);
    if (event.ctrlKey || event.metaKey) selectSpots(next, listSelected(next.table));
    else if (!event.shiftKey) selectSpots(next);
    else if (next.table === cursor.table) stretchTo(next);
  } else if (isPressed('Mod+A')) {
    selectSpots(
      cursor,
      campaign[cursor.table].map(({ key }) => key),
    );
  } else if (event.key === ' ') toggleSpot(cursor);
  else if (event.key === 'Escape') {
    useMapSelection.setState({ carried: NO_KEYS });
    selectSpots(cursor);
  } else return;
  event.preventDefault();
}
