import './field.css';
import { RotateCcw, SquareFunction, StickyNote } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { findNote } from '#core/engine/edits/notes.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { displayValue } from '#core/tools/grid/display.ts';
import { describeCovered } from '#core/tools/variants/describe.ts';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { FormulaEditor } from '../formula/formula-editor.tsx';
import { editNote } from '../notes/note-dialog.tsx';
import { SeverityIcon } from '../problems/problem-list.tsx';
import { useProblemsWithin } from '../problems/store.ts';
import { type CellState, readCellState, storeCell, typeIntoCell } from './cell-state.ts';
import { ChoiceControl, hasChoiceControl } from './choice-control.tsx';
import { messages } from './messages.ts';

export interface CellFieldProps {
  /** Such as `templates.Diner.maxLevel` or `settings.walkSpeed`. A cell that is not there shows nothing. */
  address: string;
  /** By default, the column's. */
  label?: Text | string;
  /** `stacked` puts the label over the control, `row` beside it with the description, and `bare` leaves it out. */
  look?: 'stacked' | 'row' | 'bare';
  /** More buttons, after the field's own. */
  actions?: ReactNode;
  onFocus?(): void;
  /** Stores a picked row or choice, where that takes more than setting the cell. */
  onPick?(key: string): void;
}

/** Any cell as a form field: the control for its type, with its formula, default, problems and note. Edits are undoable. */
export function CellField({ address, label, look = 'stacked', actions, onFocus, onPick }: CellFieldProps) {
  const resolver = useResolver();
  const state = readCellState(resolver, parseAddress(address));
  const problems = useProblemsWithin(address);
  const [startsFormula, setStartsFormula] = useState(false);
  if (!state) return null;
  const { column, cell, stored } = state;
  const name = t(label ?? column.label);
  const note = findNote(resolver.project, address);
  const isChoice = hasChoiceControl(state) && !startsFormula;
  const fallback = describeFallback(state);
  const reading = describeReading(state);
  const inBase = describeCovered(resolver, state.address);
  // The editor tells a formula's faults itself, all but a cycle, which has no span and no value.
  const told =
    !isChoice && cell.formula !== undefined && (cell.fault?.span || cell.value !== null) ? cell.fault : undefined;
  const shown = problems.filter(({ message }) => message.en !== told?.text.en);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only watches the controls inside it
    <div className={`cell-field look-${look}`} data-address={address} onFocus={onFocus}>
      {look !== 'bare' && (
        <div className="cell-field-head" title={look === 'row' ? undefined : t(column.description)}>
          <span className="field-label">{name}</span>
          {look === 'row' && name !== column.name && <code className="muted">{column.name}</code>}
          {look === 'row' && <p className="field-hint">{t(column.description)}</p>}
        </div>
      )}
      <div className="cell-field-body">
        <div
          className={`cell-field-control ${stored === undefined ? 'is-inherited' : ''} ${inBase ? 'is-varied' : ''}`}
          title={inBase && t(inBase)}
        >
          {isChoice ? (
            <ChoiceControl label={name} state={state} onPick={onPick} />
          ) : (
            <FormulaEditor
              label={name}
              value={startsFormula ? '=' : state.text}
              at={state.address}
              takesValues
              autoFocus={startsFormula}
              isReadOnly={column.derived}
              onCommit={(text) => {
                setStartsFormula(false);
                typeIntoCell(state, text);
              }}
              onDone={() => setStartsFormula(false)}
              onBlur={() => setStartsFormula(false)}
            />
          )}
          {reading !== undefined && <span className="cell-field-reading">{reading}</span>}
        </div>
        <div className="cell-field-tools">
          {isChoice && (
            <IconButton icon={SquareFunction} label={messages.useFormula} onClick={() => setStartsFormula(true)} />
          )}
          {stored !== undefined && (fallback !== undefined || cell.source === 'formula' || column.derived) && (
            <IconButton
              className="is-pinned"
              icon={RotateCcw}
              label={fallback === undefined ? messages.clear : messages.resetTo({ value: fallback })}
              onClick={() => storeCell(state.address, undefined)}
            />
          )}
          {look !== 'bare' && !note && (
            <IconButton icon={StickyNote} label={messages.addNote} onClick={() => editNote(address)} />
          )}
          {actions}
        </div>
        {look === 'row' && stored !== undefined && fallback !== undefined && (
          <p className="field-hint clip">{t(messages.byDefault({ value: fallback }))}</p>
        )}
        {inBase && look !== 'bare' && <p className="field-hint clip">{t(inBase)}</p>}
        {shown.map(({ severity, message }) => (
          <p key={message.en} className={`formula-result ${severity}-text`}>
            <SeverityIcon severity={severity} />
            {t(message)}
          </p>
        ))}
        {note && (
          <Button variant="link" className="formula-note" title={note.text} onClick={() => editNote(address)}>
            <StickyNote size={13} aria-hidden />
            <span className="clip-lines">{note.text}</span>
          </Button>
        )}
      </div>
    </div>
  );
}

/** What the cell goes back to when it is cleared. */
function describeFallback({ column }: CellState): string | undefined {
  if (column.formula !== undefined) return `=${column.formula}`;
  // A stand-in such as “Untitled” is nothing to go back to.
  if (column.type === 'text') return undefined;
  if (typeof column.default === 'boolean') return t(column.default ? messages.on : messages.off);
  return column.default === undefined ? undefined : displayValue(column, column.default, getLanguage());
}

/** How a number reads, when that is not how it is typed: 8h for 28800. */
function describeReading({ cell, format, text }: CellState): string | undefined {
  if (typeof cell.value !== 'number' || cell.formula !== undefined) return undefined;
  const reading = displayValue(format, cell.value, getLanguage());
  return reading === text || !Number.isNaN(Number(reading)) ? undefined : reading;
}
