import { useMemo, useState } from 'react';
import { roundToDigits } from '#core/base/math/round.ts';
import { isFormula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Unit } from '#core/engine/schema/descriptor.ts';
import { readEnteredNumber, writeEnteredNumber } from '#core/engine/typing/typed-number.ts';
import { displayValue, plainValueOf } from '#core/tools/grid/display.ts';
import { fillSeries, findStep, readScaleFactor, type Series, scaleCells } from '#core/tools/grid/fill.ts';
import { areasOf, selectedPoints } from '#core/tools/grid/selection.ts';
import { cellAt, columnAt, rowAt } from '#core/tools/grid/sheet.ts';
import { applyWrites, type Write } from '#core/tools/grid/writes.ts';
import { Button, Segmented } from '#renderer/base/controls/buttons.tsx';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox, Field } from '#renderer/base/controls/fields.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { writeCells } from './editing.ts';
import { type GridModel, type GridSheet, useGridState } from './grid-model.ts';
import { messages } from './messages.ts';

interface WritesDialogProps {
  grid: GridModel;
  close(writes: Write[]): void;
}

const FIRST_SHOWN = 4;

/** Files may change on disk under an open dialog, and its writes must land on the rows as they then stand. */
function useSelectedCells(grid: GridModel) {
  return useGridState(grid, (state) => [state.sheet, state.selection] as const);
}

/** The first few changes and the last, so that a slip shows before it is made. */
function WritesPreview({ sheet, writes }: { sheet: GridSheet; writes: readonly Write[] }) {
  const shown = writes.length > FIRST_SHOWN + 1 ? [...writes.slice(0, FIRST_SHOWN), ...writes.slice(-1)] : writes;
  // A formula is shown by what it will come to, which may hang on the other cells that change.
  const after = shown.some(({ value }) => isFormula(value))
    ? new Resolver(applyWrites(sheet, writes, (project) => project).project)
    : undefined;
  return (
    <div className="grid-changes">
      <p className="muted">{t(messages.cellsChange({ count: writes.length }))}</p>
      {shown.map((write) => {
        const column = columnAt(sheet, write);
        const show = (value: Write['value']) => column && displayValue(column, value, getLanguage());
        const key = rowAt(sheet, write.row)?.key ?? '';
        const result = isFormula(write.value) && after && cellAt({ ...sheet, resolver: after }, write).value;
        return (
          <p key={`${write.row} ${write.column}`}>
            <span className="clip muted">{key}</span>
            <span className="clip number">{show(plainValueOf(cellAt(sheet, write)))}</span>→
            <span className="clip" title={show(write.value)}>
              <strong>{show(typeof result === 'number' ? result : write.value)}</strong>{' '}
              {typeof result === 'number' && <span className="muted">{show(write.value)}</span>}
            </span>
          </p>
        );
      })}
    </div>
  );
}

function ScaleDialog({ grid, close }: WritesDialogProps) {
  const [sheet, selection] = useSelectedCells(grid);
  const [plain, all] = useMemo(
    () => [false, true].map((withFormulas) => scaleCells(sheet, selectedPoints(selection), 1, withFormulas).length),
    [sheet, selection],
  ) as [number, number];
  const [typed, setTyped] = useState('+10%');
  const [includesFormulas, setIncludesFormulas] = useState(plain === 0);
  const factor = readScaleFactor(typed);
  const writes = factor === undefined ? [] : scaleCells(sheet, selectedPoints(selection), factor, includesFormulas);
  return (
    <Dialog
      title={messages.scale}
      submit={{ label: messages.apply, isDisabled: writes.length === 0, onSubmit: () => close(writes) }}
    >
      <Field
        label={messages.scaleBy}
        hint={messages.scaleHint}
        error={factor === undefined ? messages.scaleHint : undefined}
      >
        <input className="input" value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
      {all > plain && (
        <Checkbox
          label={messages.scaleFormulas({ count: all - plain })}
          checked={includesFormulas}
          onChange={setIncludesFormulas}
        />
      )}
      <WritesPreview sheet={sheet} writes={writes} />
    </Dialog>
  );
}

/** The step between the first two cells, which is how a series is begun in a spreadsheet. */
function guessStep({ state: { sheet, selection } }: GridModel, kind: Series['kind'], unit: Unit | undefined): string {
  const { top, left: column } = selection.area;
  const [first, second] = [top, top + 1].map((row) => plainValueOf(cellAt(sheet, { row, column })));
  const step =
    typeof first === 'number' && typeof second === 'number' && first !== second
      ? findStep(kind, first, second, 1)
      : undefined;
  const usual = kind === 'growth' ? 2 : unit === 'percent' ? 0.01 : 1;
  return writeEnteredNumber(unit, roundToDigits(step ?? usual, 10));
}

function SeriesDialog({ grid, close }: WritesDialogProps) {
  const [sheet, selection] = useSelectedCells(grid);
  const [kind, setKind] = useState<Series['kind']>('linear');
  const [typed, setTyped] = useState<string>();
  const [endsAtLast, setEndsAtLast] = useState(false);
  // A step that is added has the cells' unit. One that multiplies has none.
  const unit = kind === 'linear' ? columnAt(sheet, selection.active)?.unit : undefined;
  const shownStep = typed ?? guessStep(grid, kind, unit);
  const step = endsAtLast ? undefined : readEnteredNumber(unit, shownStep);
  const isBad = !endsAtLast && step === undefined;
  const writes = isBad ? [] : areasOf(selection).flatMap((area) => fillSeries(sheet, area, { kind, step }));
  const kinds = [
    { value: 'linear', label: messages.linear },
    { value: 'growth', label: messages.growth },
  ] as const;
  return (
    <Dialog
      title={messages.series}
      description={messages.seriesHint}
      submit={{ label: messages.apply, isDisabled: writes.length === 0, onSubmit: () => close(writes) }}
    >
      <Field label={messages.step} error={isBad ? messages.notStep : undefined}>
        <input
          className="input"
          disabled={endsAtLast}
          value={endsAtLast ? '' : shownStep}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      <div className="row">
        <Segmented<Series['kind']> label={messages.seriesKind} options={kinds} value={kind} onChange={setKind} />
      </div>
      <Checkbox label={messages.endAtLast} checked={endsAtLast} onChange={setEndsAtLast} />
      <WritesPreview sheet={sheet} writes={writes} />
    </Dialog>
  );
}

export async function askToScale(grid: GridModel): Promise<void> {
  const writes = await openDialog<Write[]>((close) => <ScaleDialog grid={grid} close={close} />);
  if (writes) await writeCells(grid, messages.scale, () => writes);
}

export async function askForSeries(grid: GridModel): Promise<void> {
  const writes = await openDialog<Write[]>((close) => <SeriesDialog grid={grid} close={close} />);
  if (writes) await writeCells(grid, messages.series, () => writes);
}

function ColumnsDialog({ grid }: { grid: GridModel }) {
  const [all, shown, hidden] = useGridState(
    grid,
    (state) => [state.allColumns, state.sheet.columns, state.layout.hidden] as const,
  );
  return (
    <Dialog
      title={messages.shownColumns}
      actions={
        <Button disabled={shown.length === all.length} onClick={() => grid.layOut({ hidden: [] })}>
          {t(messages.showAllColumns)}
        </Button>
      }
    >
      <div className="grid-values">
        {all.map(({ name, label }) => (
          <Checkbox
            key={name}
            label={label}
            checked={!hidden.includes(name)}
            disabled={shown.length === 1 && !hidden.includes(name)}
            onChange={(isShown) =>
              grid.layOut({ hidden: isShown ? hidden.filter((each) => each !== name) : [...hidden, name] })
            }
          />
        ))}
      </div>
    </Dialog>
  );
}

export function chooseColumns(grid: GridModel): Promise<unknown> {
  return openDialog(() => <ColumnsDialog grid={grid} />);
}
