import {
  ArrowDown,
  ArrowLeft,
  ArrowLeftRight,
  ArrowRight,
  ArrowUp,
  ClipboardPaste,
  CopyPlus,
  LayoutGrid,
  MapPinPlus,
  Pencil,
  Plus,
  Scissors,
  SquareArrowOutUpRight,
  Store,
  Trash2,
  WandSparkles,
} from 'lucide-react';
import type { MapSpot } from '#core/game/progression/map-spots.ts';
import { listCities } from '#core/game/progression/slot-view.ts';
import type { Command } from '#renderer/base/state/command.ts';
import { getLocation } from '#renderer/base/state/location.ts';
import { goToPage, MAP_PAGE } from '#renderer/base/state/navigation.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import {
  askLayout,
  askTemplate,
  deleteSelection,
  insertSlot,
  listCarried,
  moveBeside,
  nudgeSelection,
  openInEditor,
  swapSelection,
} from './actions.tsx';
import { askAddCity, askEditCity } from './city-dialog.tsx';
import { askAutoFill } from './fill-dialog.tsx';
import { messages } from './messages.ts';
import { askAddRound } from './round-dialog.tsx';
import { getCursor, getWorld, listSelected, useMapSelection } from './selection.ts';

const hasSlots = () => listSelected('slots').length > 0;
const hasCities = () => listSelected('cities').length > 0;

/** A command on the map's selection. The map handles its keys, so that they mean nothing while it lacks the focus. */
function onSelection(command: Omit<Command, 'run'> & { run(cursor: MapSpot): unknown }): Command {
  return {
    menus: ['map'],
    hasOwnKeys: true,
    ...command,
    isEnabled: () => getLocation().page === MAP_PAGE && getCursor() !== undefined && (command.isEnabled?.() ?? true),
    run: () => command.run(getCursor() as MapSpot),
  };
}

const NUDGES = [
  { side: 'Left', label: messages.moveLeft, icon: ArrowLeft, rows: 0, columns: -1 },
  { side: 'Right', label: messages.moveRight, icon: ArrowRight, rows: 0, columns: 1 },
  { side: 'Up', label: messages.moveUp, icon: ArrowUp, rows: -1, columns: 0 },
  { side: 'Down', label: messages.moveDown, icon: ArrowDown, rows: 1, columns: 0 },
];

export const SELECTION_COMMANDS: readonly Command[] = [
  onSelection({
    id: 'map-open',
    label: messages.open,
    icon: SquareArrowOutUpRight,
    shortcuts: ['Enter'],
    order: 10,
    run: ({ table, key }) => openInEditor(table, key),
  }),
  onSelection({
    id: 'map-template',
    label: messages.assignTemplate,
    icon: Store,
    shortcuts: ['T'],
    order: 11,
    isEnabled: hasSlots,
    run: askTemplate,
  }),
  onSelection({
    id: 'map-layout',
    label: messages.assignLayout,
    icon: LayoutGrid,
    shortcuts: ['L'],
    order: 12,
    isEnabled: hasSlots,
    run: askLayout,
  }),
  onSelection({
    id: 'map-edit-city',
    label: messages.editCity,
    icon: Pencil,
    shortcuts: ['E'],
    order: 13,
    run: ({ table, key }) => askEditCity(table === 'slots' ? (getWorld().slotsByKey.get(key)?.city ?? '') : key),
  }),
  onSelection({
    id: 'map-cut',
    label: messages.cut,
    icon: Scissors,
    shortcuts: ['Mod+X'],
    order: 20,
    isEnabled: hasSlots,
    run: () => useMapSelection.setState({ carried: new Set(listSelected('slots')) }),
  }),
  onSelection({
    id: 'map-paste',
    label: messages.moveHere,
    icon: ClipboardPaste,
    shortcuts: ['Mod+V'],
    order: 21,
    isEnabled: () => listCarried().length > 0,
    run: (cursor) => moveBeside(listCarried(), cursor, 'before'),
  }),
  onSelection({
    id: 'map-swap',
    label: messages.swap,
    icon: ArrowLeftRight,
    shortcuts: ['S'],
    order: 22,
    isEnabled: () => (listCarried().length > 0 ? hasSlots() : listSelected('slots').length === 2),
    run: swapSelection,
  }),
  ...NUDGES.map(({ side, label, icon, ...step }, at) =>
    onSelection({
      id: `map-move-${side.toLowerCase()}`,
      label,
      icon,
      shortcuts: [`Alt+Arrow${side}`],
      order: 30 + at,
      isEnabled: () => hasSlots() || (step.rows !== 0 && hasCities()),
      run: () => nudgeSelection(step),
    }),
  ),
  onSelection({
    id: 'map-add-slot',
    label: messages.addSlotAfter,
    icon: Plus,
    shortcuts: ['A'],
    order: 40,
    run: (cursor) => insertSlot(cursor, 'after'),
  }),
  onSelection({
    id: 'map-insert-slot',
    label: messages.addSlotBefore,
    shortcuts: ['Shift+A', 'Insert'],
    order: 41,
    isEnabled: hasSlots,
    run: (cursor) => insertSlot(cursor, 'before'),
  }),
  onSelection({
    id: 'map-delete',
    label: messages.remove,
    icon: Trash2,
    shortcuts: ['Delete', 'Backspace'],
    order: 60,
    isEnabled: () => hasSlots() || hasCities(),
    run: deleteSelection,
  }),
];

/** A command that works from anywhere, by opening the map first. */
function onMap(command: Command): Command {
  return {
    menus: ['map'],
    ...command,
    isEnabled: () => getResolver().schema.tables.has('slots') && (command.isEnabled?.() ?? true),
    run() {
      if (getLocation().page !== MAP_PAGE) goToPage(MAP_PAGE);
      return command.run();
    },
  };
}

export const CAMPAIGN_COMMANDS: readonly Command[] = [
  onMap({ id: 'map-add-city', label: messages.addCityCommand, icon: MapPinPlus, order: 42, run: askAddCity }),
  onMap({
    id: 'map-add-round',
    label: messages.addRoundCommand,
    icon: CopyPlus,
    order: 43,
    isEnabled: () => listCities(getResolver()).length > 0,
    run: askAddRound,
  }),
  onMap({
    id: 'map-auto-fill',
    label: messages.autoFillCommand,
    icon: WandSparkles,
    order: 50,
    isEnabled: () => getWorld().slots.length > 0,
    run: askAutoFill,
  }),
];
