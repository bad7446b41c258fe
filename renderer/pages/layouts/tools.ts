import {
  Armchair,
  ArrowLeftRight,
  BrickWall,
  CookingPot,
  DoorOpen,
  Eraser,
  Hand,
  type LucideIcon,
  MousePointer2,
  PaintRoller,
  UserRound,
  Utensils,
} from 'lucide-react';
import type { Text } from '#core/base/text/text.ts';
import { dropEmptiedZones, erase } from '#core/game/layout/arranging.ts';
import * as drawing from '#core/game/layout/drawing.ts';
import { type Plan, THING_KINDS, type ThingKind } from '#core/game/layout/plan.ts';
import type { Rect } from '#core/game/layout/rect.ts';
import { layoutZones } from '#core/game/layout/tables.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { toolHints, toolNames } from './messages.ts';
import { type ToolName, useEditor } from './store.ts';

export interface Tool {
  readonly name: ToolName;
  readonly label: Text;
  readonly hint: Text;
  readonly icon: LucideIcon;
  readonly shortcut: string;
  /** What dragging out a rectangle does to the plan. A click is a rectangle of one cell. */
  draw?(plan: Plan, rect: Rect): Plan;
}

/** No key has a dot, so a brush that starts so is never a zone's. */
export const NEW_ZONE = 'new.';
export const ZONE_KINDS = layoutZones.columns.kind.choices;

/** The chosen zone if this plan has it, else the plan's first, else a new kitchen. */
export function findZoneBrush(plan: Plan, chosen: string): string {
  if (chosen.startsWith(NEW_ZONE) || plan.zones.some(({ key }) => key === chosen)) return chosen;
  return plan.zones[0]?.key ?? `${NEW_ZONE}kitchen`;
}

function paintZone(plan: Plan, rect: Rect): Plan {
  const brush = findZoneBrush(plan, useEditor.getState().zone);
  const kind = ZONE_KINDS.find(({ value }) => NEW_ZONE + value === brush);
  let target = { plan, zone: brush };
  if (kind) {
    const names = new Set(plan.zones.map(({ name }) => name));
    let name = t(kind.label);
    for (let number = 2; names.has(name); number++) name = `${t(kind.label)} ${number}`;
    target = drawing.addZone(plan, { name, kind: kind.value });
  }
  return dropEmptiedZones(plan, drawing.paintFloor(target.plan, [rect], target.zone));
}

/** What is hidden can be neither picked nor erased. */
export function listShownKinds(): ThingKind[] {
  return THING_KINDS.filter((kind) => !useEditor.getState().hidden.has(kind));
}

function defineTool(name: ToolName, icon: LucideIcon, shortcut: string, draw?: Tool['draw']): Tool {
  return { name, icon, shortcut, draw, label: toolNames[name], hint: toolHints[name] };
}

export const TOOLS: readonly Tool[] = [
  defineTool('select', MousePointer2, 'V'),
  defineTool('area', PaintRoller, 'F', paintZone),
  defineTool('wall', BrickWall, 'W', (plan, rect) =>
    drawing.paintWalls(plan, drawing.outlineOf(rect), useEditor.getState().wall),
  ),
  defineTool('connector', ArrowLeftRight, 'C', (plan, rect) => drawing.placeDoor(plan, 'connector', rect)),
  defineTool('entrance', DoorOpen, 'N', (plan, rect) => drawing.placeDoor(plan, 'entrance', rect)),
  defineTool('pad', CookingPot, 'P', (plan, rect) => drawing.addThings(plan, [{ kind: 'pad', ...rect }])),
  defineTool('spot', UserRound, 'U', (plan, rect) => drawing.placeCustomers(plan, 'spot', rect)),
  defineTool('table', Utensils, 'T', (plan, rect) => drawing.placeTable(plan, rect, useEditor.getState().seatedSides)),
  defineTool('seat', Armchair, 'S', (plan, rect) => drawing.placeCustomers(plan, 'seat', rect)),
  defineTool('erase', Eraser, 'E', (plan, rect) => erase(plan, rect, listShownKinds())),
  defineTool('pan', Hand, 'H'),
];

export function findTool(name: ToolName): Tool {
  return TOOLS.find((tool) => tool.name === name) as Tool;
}
