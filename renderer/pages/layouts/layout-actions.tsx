import { useState } from 'react';
import { Failure } from '#core/base/text/failure.ts';
import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { findRow, indexKeys, rowsOf } from '#core/engine/project/project.ts';
import { duplicateRows } from '#core/engine/references/duplicate-rows.ts';
import { listOffGrid, resizePlan } from '#core/game/layout/arranging.ts';
import type { Plan } from '#core/game/layout/plan.ts';
import type { Size } from '#core/game/layout/rect.ts';
import { layouts, MAX_GRID_CELLS, MIN_GRID_CELLS } from '#core/game/layout/tables.ts';
import { exportTiledMap } from '#core/game/tiled/export-map.ts';
import { importTiledMap, listImportNotes } from '#core/game/tiled/import-map.ts';
import { type LayoutMap, MAP_EXTENSIONS, MAX_MAP_BYTES, readTiledMap } from '#core/game/tiled/read-map.ts';
import { findExportedKey } from '#core/game/tiled/restore-rows.ts';
import { detectEncoding } from '#core/tools/host/decode-text.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field, NumberInput, Select } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { pickFiles, saveFile } from '#renderer/base/host/single-files.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { PlanThumbnail } from '#renderer/parts/plan/plan-drawing.tsx';
import { redraw } from './gestures.ts';
import { messages } from './messages.ts';
import { findOpenLayout, getOpenPlan, PAGE_ID, useEditor } from './store.ts';
import { focusCanvas } from './viewport.ts';

export function openLayout(key: string): void {
  goToPage(PAGE_ID, addressOf(layouts.name, key));
}

const nameOf = (key: string) => getResolver().value(layouts, key, 'name') ?? key;

function SizeFields({ size, onChange }: { size: Size; onChange(size: Size): void }) {
  return (
    <div className="row">
      {(['width', 'height'] as const).map((side) => (
        <Field key={side} label={layouts.columns[side].label}>
          <NumberInput
            value={size[side]}
            min={MIN_GRID_CELLS}
            max={MAX_GRID_CELLS}
            isInteger
            onChange={(cells) => onChange({ ...size, [side]: cells })}
          />
        </Field>
      ))}
    </div>
  );
}

function NewLayoutDialog({ onDone }: { onDone(row: Size & { name: string }): void }) {
  const [name, setName] = useState(t(messages.untitled));
  const [size, setSize] = useState({ width: 20, height: 14 });
  const onSubmit = () => onDone({ name: name.trim(), ...size });
  return (
    <Dialog title={messages.newLayout} submit={{ label: messages.create, onSubmit, isDisabled: name.trim() === '' }}>
      <Field label={layouts.columns.name.label}>
        <input className="input" value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <SizeFields size={size} onChange={setSize} />
    </Dialog>
  );
}

export async function addLayout(): Promise<void> {
  const row = await openDialog<Size & { name: string }>((close) => <NewLayoutDialog onDone={close} />);
  if (!row) return;
  const key = createKeyMaker(getProject(), layouts.name)(keyFromName(row.name) || 'Layout');
  if (!(await edit(messages.newLayout, (project) => insertRows(project, layouts.name, [{ key, ...row }])))) return;
  useEditor.setState({ tool: 'area', zone: '' });
  openLayout(key);
  focusCanvas();
}

export async function duplicateLayout(): Promise<void> {
  const original = findOpenLayout() ?? '';
  const name = t(messages.copyOf({ name: nameOf(original) }));
  let copy = original;
  await edit(messages.duplicateLayout, (project) => {
    const index = indexKeys(rowsOf(project, layouts.name)).get(original) ?? -1;
    const duplication = duplicateRows(project, layouts.name, [index]);
    copy = duplication.keys[0] ?? original;
    return patchRows(duplication.project, layouts.name, [[copy, { name }]]);
  });
  openLayout(copy);
}

const ANCHORS = {
  x: [messages.left, messages.middle, messages.right],
  y: [messages.top, messages.middle, messages.bottom],
};

function ResizeDialog({ plan, onDone }: { plan: Plan; onDone(change: (plan: Plan) => Plan): void }) {
  const [size, setSize] = useState<Size>({ width: plan.width, height: plan.height });
  const [anchor, setAnchor] = useState({ x: 0, y: 0 });
  const resize = (each: Plan) => resizePlan(each, size, anchor);
  const count = listOffGrid(resize(plan)).length;
  return (
    <Dialog title={messages.resizeGrid} submit={{ label: messages.resize, onSubmit: () => onDone(resize) }}>
      <SizeFields size={size} onChange={setSize} />
      <div className="row">
        <span>{t(messages.keepDrawingAt)}</span>
        {(['y', 'x'] as const).map((axis) => (
          <Select
            key={axis}
            label={axis === 'x' ? messages.across : messages.down}
            options={ANCHORS[axis].map((label, at) => ({ value: String(at / 2), label }))}
            value={String(anchor[axis])}
            onChange={(share) => setAnchor({ ...anchor, [axis]: Number(share) })}
          />
        ))}
      </div>
      <PlanThumbnail plan={resize(plan)} className="resize-preview" />
      {count > 0 && <Notice tone="warning">{t(messages.willBeOffGrid({ count }))}</Notice>}
    </Dialog>
  );
}

export async function resizeLayout(): Promise<void> {
  const plan = getOpenPlan();
  const change =
    plan && (await openDialog<(plan: Plan) => Plan>((close) => <ResizeDialog plan={plan} onDone={close} />));
  if (!change) return;
  redraw(messages.resizeGrid, change);
  useEditor.setState({ view: undefined });
}

export async function exportToTiled(): Promise<void> {
  const key = findOpenLayout() ?? '';
  const file = `${key.replace(/[^\p{L}\p{N}_-]/gu, '_')}.tmx`;
  if (await saveFile(file, exportTiledMap(getResolver(), key))) notify(messages.exported({ file }));
}

/** Asks whether the map replaces its layout, and tells what was left out of it. Gives the key to import it as. */
function askImportKey(map: LayoutMap): Promise<string | undefined> {
  const key = findExportedKey(getProject(), map);
  const notes = listImportNotes(getProject(), map);
  const isKnown = !!findRow(getProject(), layouts.name, key);
  const spareKey = createKeyMaker(getProject(), layouts.name)(key);
  return openDialog<string>((close) => (
    <Dialog
      title={messages.importTitle}
      description={(isKnown ? messages.importReplaces : messages.importAdds)({ name: nameOf(key) })}
      submit={{ label: isKnown ? messages.replace : messages.add, onSubmit: () => close(isKnown ? key : spareKey) }}
      actions={isKnown && <Button onClick={() => close(spareKey)}>{t(messages.keepBoth)}</Button>}
    >
      {notes.length === 0
        ? undefined
        : notes.map((note) => (
            <Notice key={note.en} tone="warning">
              {t(note)}
            </Notice>
          ))}
    </Dialog>
  ));
}

export async function importFromTiled(): Promise<void> {
  const [file] = await pickFiles(MAP_EXTENSIONS);
  if (!file) return;
  if (file.size > MAX_MAP_BYTES) throw new Failure(messages.mapTooLarge({ file: file.name }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const map = readTiledMap(bytes, file.name, await detectEncoding(bytes));
  const key = await askImportKey(map);
  if (key === undefined) return;
  if (!(await edit(messages.importTitle, (project) => importTiledMap(project, map, key), { from: 'file' })))
    notify(messages.importSame({ name: nameOf(key) }));
  openLayout(key);
}
