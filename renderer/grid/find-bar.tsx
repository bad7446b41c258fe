import { CaseSensitive, ChevronDown, ChevronUp, SquareDashed, WholeWord, X } from 'lucide-react';
import { type KeyboardEvent, useCallback, useEffect, useRef, useState } from 'react';
import { createMatcher, type Query, replaceIn } from '#core/grid/find.ts';
import { isOneCell, type Selection, selectArea, selectCell, selectedPoints } from '#core/grid/selection.ts';
import type { Point, Sheet } from '#core/grid/sheet.ts';
import { Button, IconButton } from '../controls/buttons.tsx';
import { notify } from '../controls/toasts.tsx';
import { t } from '../state/appearance.ts';
import { writeCells } from './editing.ts';
import { type GridModel, type GridState, useGridState } from './grid-model.ts';
import { messages } from './messages.ts';
import { foldInSlices, useSlicedResult } from './slices.ts';

export function openFinder(grid: GridModel, replaces: boolean): void {
  const { query = { words: '', matchesCase: false, matchesWholeCell: false }, opened = 0 } = grid.state.finder ?? {};
  grid.set({ finder: { query, replaces, opened: opened + 1 } });
}

function listPoints({ order, columns }: Sheet, within: Selection | undefined): Iterable<Point> {
  return selectedPoints(within ?? selectArea({ top: 0, left: 0, bottom: order.length - 1, right: columns.length - 1 }));
}

async function findAll(sheet: Sheet, query: Query, within: Selection | undefined, signal: AbortSignal) {
  const matches = createMatcher(sheet, query);
  const collect = (found: Point[], point: Point) => {
    if (matches(point)) found.push(point);
    return found;
  };
  return query.words === '' ? [] : foldInSlices(listPoints(sheet, within), [], collect, signal);
}

const compare = (a: Point, b: Point) => a.row - b.row || a.column - b.column;

function Finder({ grid, finder }: { grid: GridModel; finder: NonNullable<GridState['finder']> }) {
  const { query, replaces, opened } = finder;
  const [sheet, selection] = useGridState(grid, (state) => [state.sheet, state.selection] as const);
  const [replacement, setReplacement] = useState('');
  // As in Excel, a search that starts from a block keeps to the block.
  const [within, setWithin] = useState(isOneCell(selection) ? undefined : selection);
  const found = useSlicedResult(useCallback((signal) => findAll(sheet, query, within, signal), [sheet, query, within]));
  /** A step asked for, which is taken as soon as the search has caught up. */
  const [step, setStep] = useState<1 | -1>();
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => input.current?.select(), [opened]);
  useEffect(() => {
    if (!step || !found) return;
    const { active } = grid.state.selection;
    const ordered = step === 1 ? found : found.toReversed();
    const next = ordered.find((point) => compare(point, active) * step > 0) ?? ordered[0];
    if (next) grid.select(selectCell(next));
    setStep(undefined);
  }, [grid, step, found]);

  const ask = (changes: Partial<Query>) => grid.set({ finder: { ...finder, query: { ...query, ...changes } } });
  const close = () => {
    grid.set({ finder: undefined });
    grid.focus();
  };
  const place = found?.findIndex((point) => compare(point, selection.active) === 0) ?? -1;
  const replaceOne = async () => {
    if (place >= 0)
      await writeCells(grid, messages.replace, (now) => replaceIn(now, [selection.active], query, replacement));
    setStep(1);
  };
  const replaceAll = async () => {
    const writes = replaceIn(sheet, listPoints(sheet, within), query, replacement);
    const isDone = await writeCells(grid, messages.replaceAll, () => writes);
    notify(isDone ? messages.replaced({ count: writes.length }) : messages.nothingReplaced);
  };
  const onEnter = (act: (event: KeyboardEvent) => void) => (event: KeyboardEvent) => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') act(event);
  };
  const count = found?.length ?? 0;
  const tally = place < 0 ? messages.matches({ count }) : messages.matchPlace({ place: place + 1, count });

  return (
    <search
      className="grid-find"
      onKeyDown={({ key, nativeEvent }) => key === 'Escape' && !nativeEvent.isComposing && close()}
    >
      <div className="row">
        <input
          ref={input}
          className="input"
          aria-label={t(messages.findWhat)}
          placeholder={t(messages.findWhat)}
          value={query.words}
          onChange={({ target }) => ask({ words: target.value })}
          onKeyDown={onEnter(({ shiftKey }) => setStep(shiftKey ? -1 : 1))}
        />
        {replaces && (
          <input
            className="input"
            aria-label={t(messages.replaceWith)}
            placeholder={t(messages.replaceWith)}
            value={replacement}
            onChange={({ target }) => setReplacement(target.value)}
            onKeyDown={onEnter(replaceOne)}
          />
        )}
      </div>
      {replaces && (
        <div className="row">
          <Button disabled={query.words === ''} onClick={replaceOne}>
            {t(messages.replace)}
          </Button>
          <Button disabled={query.words === ''} onClick={replaceAll}>
            {t(messages.replaceAll)}
          </Button>
        </div>
      )}
      <div className="row grow grid-find-options">
        <IconButton
          icon={CaseSensitive}
          label={messages.matchCase}
          aria-pressed={query.matchesCase}
          onClick={() => ask({ matchesCase: !query.matchesCase })}
        />
        <IconButton
          icon={WholeWord}
          label={messages.wholeCell}
          aria-pressed={query.matchesWholeCell}
          onClick={() => ask({ matchesWholeCell: !query.matchesWholeCell })}
        />
        <IconButton
          icon={SquareDashed}
          label={messages.inSelection}
          aria-pressed={!!within}
          disabled={!within && isOneCell(selection)}
          onClick={() => setWithin(within ? undefined : selection)}
        />
        <IconButton icon={ChevronUp} label={messages.previousMatch} onClick={() => setStep(-1)} />
        <IconButton icon={ChevronDown} label={messages.nextMatch} onClick={() => setStep(1)} />
        <output className="grow muted">{query.words !== '' && found && t(tally)}</output>
        <IconButton icon={X} label={messages.closeFind} onClick={close} />
      </div>
    </search>
  );
}

export function FindBar({ grid }: { grid: GridModel }) {
  const finder = useGridState(grid, (state) => state.finder);
  return finder ? <Finder grid={grid} finder={finder} /> : null;
}
