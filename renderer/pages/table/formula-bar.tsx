import { StickyNote } from 'lucide-react';
import { createRef, useCallback, useState, useSyncExternalStore } from 'react';
import { findNote } from '#core/engine/edits/notes.ts';
import { addressOf, formatAddress, parseAddress } from '#core/engine/project/address.ts';
import { indexKeys } from '#core/engine/project/project.ts';
import { overridesColumn } from '#core/engine/resolve/cell.ts';
import { isFormulaText } from '#core/engine/typing/typed-text.ts';
import { closeBrackets } from '#core/tools/assist/brackets.ts';
import { tryFormula } from '#core/tools/assist/trial.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getLocation, moveTo, useSelection } from '#renderer/base/state/location.ts';
import { useProject, useResolver } from '#renderer/base/state/project.ts';
import { type CellState, readCellState, storeCell, typeIntoCell } from '#renderer/parts/field/cell-state.ts';
import { editColumnFormula } from '#renderer/parts/formula/column-formula.tsx';
import { FormulaEditor } from '#renderer/parts/formula/formula-editor.tsx';
import { FormulaResult } from '#renderer/parts/formula/formula-result.tsx';
import { FormulaText } from '#renderer/parts/formula/formula-text.tsx';
import { useActiveGrid } from '#renderer/parts/grid/active-grid.ts';
import { editNote } from '#renderer/parts/notes/note-dialog.tsx';
import { SeverityIcon } from '#renderer/parts/problems/problem-list.tsx';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { useIsSourceShown } from '#renderer/parts/source/shown.ts';
import { messages } from './messages.ts';

export const barEditor = createRef<{ focus(): void }>();

/** The selected cell's address and content, and under them what it comes to and where that comes from. */
export function FormulaBar() {
  const resolver = useResolver();
  const selection = useSelection() ?? '';
  const state = readCellState(resolver, parseAddress(selection));
  const [typedHere, setTyped] = useState<string>();
  const typedInCell = useTextInCell();
  const typed = typedHere ?? typedInCell;
  useIsSourceShown();
  // An address cannot tell two rows with one key apart, so only the grid can edit those.
  const rows = resolver.storedRows(state?.address.table ?? '');
  const isShared =
    indexKeys(rows).size < rows.length && rows.filter(({ key }) => key === state?.address.key).length > 1;
  return (
    <div className="formula-bar-room">
      <section className="formula-bar" aria-label={t(messages.formulaBar)}>
        <code className="formula-address" title={selection}>
          <bdi>{selection}</bdi>
        </code>
        <div className={`formula-slot ${state?.stored === undefined && typed === undefined ? 'is-inherited' : ''}`}>
          <FormulaEditor
            key={selection}
            ref={barEditor}
            label={messages.cellContent}
            value={typedInCell ?? (isShared ? '' : (state?.text ?? ''))}
            at={state?.address}
            takesValues
            hidesResult
            isReadOnly={!state || isShared || state.column.derived}
            onType={setTyped}
            onCancel={() => setTyped(undefined)}
            onCommit={(text) => {
              setTyped(undefined);
              if (state) typeIntoCell(state, text);
            }}
            onDone={() => moveTo(getLocation())}
          />
        </div>
        <div className="row formula-tools">
          <CommandButton id="edit-column-formula" isIconOnly />
          <CommandButton id="edit-note" isIconOnly />
          <CommandButton id="toggle-source" isIconOnly />
        </div>
        <div className="formula-status" data-testid="formula-status">
          {!state || isShared ? (
            <span className="muted clip">{t(isShared ? messages.sharedKey : messages.selectCell)}</span>
          ) : typed !== undefined && isFormulaText(typed) ? (
            <FormulaResult
              key={typed}
              isTyped
              result={tryFormula(resolver, closeBrackets(typed), state.address)}
              at={state.address}
            />
          ) : (
            <CellStatus state={state} />
          )}
        </div>
      </section>
    </div>
  );
}

/** What is being typed in the grid, which the bar mirrors and tries out. */
function useTextInCell(): string | undefined {
  const store = useActiveGrid((active) => active.grid)?.store;
  const subscribe = useCallback((notify: () => void) => store?.subscribe(notify) ?? (() => {}), [store]);
  return useSyncExternalStore(subscribe, () => store?.getState().editor?.text);
}

function CellStatus({ state }: { state: CellState }) {
  const { address, cell, column } = state;
  const project = useProject();
  const [problem] = useProblemsWithin(formatAddress(address));
  const noted = [formatAddress(address), addressOf(address.table, address.key)].find((at) => findNote(project, at));
  const hasResult = cell.fault !== undefined || cell.formula !== undefined;
  return (
    <>
      {hasResult && <FormulaResult result={cell.fault ?? cell.value} at={address} />}
      {problem && !cell.fault && (
        <span className={`formula-result ${problem.severity}-text`} title={t(problem.message)}>
          <SeverityIcon severity={problem.severity} />
          <span>{t(problem.message)}</span>
        </span>
      )}
      {cell.source === 'derived' && <span className="muted clip">{t(messages.derived)}</span>}
      {cell.source === 'columnFormula' && (
        <Button variant="link" onClick={() => editColumnFormula(address.table, column.name)}>
          {t(messages.fromColumn)}
        </Button>
      )}
      {overridesColumn(cell, column) && (
        <span className="row formula-override">
          <span className="muted">{t(messages.overrides)}</span>
          <Button
            variant="link"
            className="clip"
            title={t(messages.editColumnFormula)}
            onClick={() => editColumnFormula(address.table, column.name)}
          >
            <FormulaText source={`=${column.formula}`} />
          </Button>
          <Button variant="link" onClick={() => storeCell(address, undefined)}>
            {t(messages.reset)}
          </Button>
        </span>
      )}
      {noted && (
        <Button variant="link" className="formula-note" onClick={() => editNote(noted)}>
          <StickyNote size={13} aria-hidden />
          <span className="clip">{findNote(project, noted)?.text}</span>
        </Button>
      )}
      {!hasResult && !problem && !noted && column.formula === undefined && (
        <span className="muted clip">{t(column.description)}</span>
      )}
    </>
  );
}
