import {
  ClipboardPaste,
  Copy,
  CopyPlus,
  Fence,
  FileInput,
  FileOutput,
  FlipHorizontal2,
  FlipVertical2,
  type LucideIcon,
  Maximize,
  Plus,
  RotateCw,
  Scaling,
  Trash2,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import type { Text } from '#core/base/text/text.ts';
import { mirrorPlan, rotateThings } from '#core/game/layout/arranging.ts';
import { encloseFloor } from '#core/game/layout/drawing.ts';
import type { Command } from '#renderer/base/state/command.ts';
import { getLocation } from '#renderer/base/state/location.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { cancelGesture, redraw } from './gestures.ts';
import { addLayout, duplicateLayout, exportToTiled, importFromTiled, resizeLayout } from './layout-actions.tsx';
import { messages } from './messages.ts';
import * as actions from './plan-actions.ts';
import { getShownPlan, PAGE_ID, selectThings, useEditor } from './store.ts';
import { TOOLS, type Tool } from './tools.ts';
import { focusCanvas, zoomBy } from './viewport.ts';

const ZOOM_STEP = 1.25;

const hasLayouts = () => getResolver().schema.tables.has('layouts');
const hasPlan = () => getLocation().page === PAGE_ID && getShownPlan() !== undefined;
const hasSelection = () => hasPlan() && actions.listSelectedThings().length > 0;

/** The canvas handles these keys itself, so that they stay free for typing in the tables under it. */
function onCanvas(
  id: string,
  label: Text,
  shortcuts: string[],
  run: () => void,
  icon?: LucideIcon,
  isEnabled = hasPlan,
): Command {
  return {
    id: `plan-${id}`,
    label,
    icon,
    shortcuts,
    hasOwnKeys: true,
    isEnabled,
    run() {
      cancelGesture();
      run();
      focusCanvas();
    },
  };
}

function pickTool({ name, draw }: Tool): void {
  if (draw) selectThings([]);
  // Nobody wants to draw what they cannot see.
  useEditor.setState(({ hidden }) => ({ tool: name, hidden: new Set([...hidden].filter((layer) => layer !== name)) }));
}

function cut(): void {
  actions.copySelection();
  actions.deleteSelection();
}

const rotate = () => redraw(messages.rotate, (plan) => rotateThings(plan, useEditor.getState().selection));
const enclose = () => redraw(messages.enclose, (plan) => encloseFloor(plan, useEditor.getState().wall));
const mirrorAcross = () => redraw(messages.mirrorAcross, (plan) => mirrorPlan(plan, 'x'));
const mirrorDown = () => redraw(messages.mirrorDown, (plan) => mirrorPlan(plan, 'y'));
const canPaste = () => hasPlan() && useEditor.getState().clip !== undefined;

export const CANVAS_COMMANDS: readonly Command[] = [
  ...TOOLS.map((tool) => ({
    ...onCanvas(`tool-${tool.name}`, tool.label, [tool.shortcut], () => pickTool(tool), tool.icon),
    isChecked: () => useEditor.getState().tool === tool.name,
  })),
  onCanvas('rotate', messages.rotate, ['R'], rotate, RotateCw, hasSelection),
  onCanvas('copy', messages.copy, ['Mod+C'], actions.copySelection, Copy, hasSelection),
  onCanvas('cut', messages.cut, ['Mod+X'], cut, undefined, hasSelection),
  onCanvas('paste', messages.paste, ['Mod+V'], actions.paste, ClipboardPaste, canPaste),
  onCanvas('duplicate', messages.duplicate, ['Mod+D'], actions.duplicateSelection, CopyPlus, hasSelection),
  onCanvas('delete', messages.delete, ['Delete', 'Backspace'], actions.deleteSelection, Trash2, hasSelection),
  onCanvas('select-all', messages.selectAll, ['Mod+A'], actions.selectAll),
  onCanvas('next', messages.selectNext, [']'], () => actions.selectNext(1)),
  onCanvas('previous', messages.selectPrevious, ['['], () => actions.selectNext(-1)),
  onCanvas('enclose', messages.enclose, ['Shift+W'], enclose, Fence),
  onCanvas('mirror-across', messages.mirrorAcross, ['M'], mirrorAcross, FlipVertical2),
  onCanvas('mirror-down', messages.mirrorDown, ['Shift+M'], mirrorDown, FlipHorizontal2),
  onCanvas('zoom-in', messages.zoomIn, ['=', '+', 'Shift++'], () => zoomBy(ZOOM_STEP), ZoomIn),
  onCanvas('zoom-out', messages.zoomOut, ['-'], () => zoomBy(1 / ZOOM_STEP), ZoomOut),
  onCanvas('fit', messages.fit, ['0'], () => useEditor.setState({ view: undefined }), Maximize),
];

export const LAYOUT_COMMANDS: readonly Command[] = [
  { id: 'new-layout', label: messages.newLayoutCommand, icon: Plus, isEnabled: hasLayouts, run: addLayout },
  { id: 'duplicate-layout', label: messages.duplicateLayout, icon: CopyPlus, isEnabled: hasPlan, run: duplicateLayout },
  { id: 'resize-layout', label: messages.resizeCommand, icon: Scaling, isEnabled: hasPlan, run: resizeLayout },
  {
    id: 'import-tiled',
    label: messages.importCommand,
    icon: FileInput,
    menus: ['file'],
    order: 38,
    isEnabled: hasLayouts,
    run: importFromTiled,
  },
  {
    id: 'export-tiled',
    label: messages.exportCommand,
    icon: FileOutput,
    menus: ['file'],
    order: 39,
    isEnabled: hasPlan,
    run: exportToTiled,
  },
];
