import { CaseSensitive, ChevronDown, ChevronUp, SquareDashed, WholeWord, X } from 'lucide-react';
import { type KeyboardEvent, useCallback, useEffect, useRef, useState } from 'react';
import { joinTexts, type Text, text } from '#core/base/text/text.ts';
import { renameRows } from '#core/engine/references/rename.ts';
import {
  applyReplacements,
  createMatcher,
  listSearched,
  type Query,
  type Replaced,
  replaceIn,
  scopeOf,
  selectMatch,
} from '#core/tools/grid/find.ts';
import { type Selection, selectCell } from '#core/tools/grid/selection.ts';
import type { Point, Sheet } from '#core/tools/grid/sheet.ts';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { passHistoryKeys } from '#renderer/base/state/history-keys.ts';
import { isTypingIn } from '#renderer/base/state/shortcuts.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { type GridModel, type GridState, useGridState } from './grid-model.ts';
import { messages } from './messages.ts';
import { foldInSlices, useSlicedResult } from './slices.ts';

export function openFinder(grid: GridModel, replaces: boolean): void {
  const { query = { words: '', matchesCase: false, matchesWholeCell: false }, opened = 0 } = grid.state.finder ?? {};
  grid.set({ finder: { query, replaces, opened: opened + 1 } });
}

function describeReplaced({ cells, renamedKeys, skippedKeys, keptKeys }: Replaced): Text {
  const parts = [
    cells > 0 && messages.replaced({ count: cells }),
    renamedKeys > 0 && messages.renamedKeys({ count: renamedKeys }),
    skippedKeys > 0 && messages.skippedKeys({ count: skippedKeys }),
    keptKeys > 0 && messages.keptKeys({ count: keptKeys }),
  ].filter((part) => !!part);
  return parts.length > 0 ? joinTexts(parts, text(' ', '')) : messages.nothingReplaced;
}

async function findAll(sheet: Sheet, query: Query, within: Selection | undefined, signal: AbortSignal) {
  const matches = createMatcher(sheet, query);
  const collect = (found: Point[], point: Point) => {
    if (matches(point)) found.push(point);
    return found;
  };
  return query.words === '' ? [] : foldInSlices(listSearched(sheet, within), [], collect, signal);
}

const compare = (a: Point, b: Point) => a.row - b.row || a.column - b.column;

function Finder({ grid, finder }: { grid: GridModel; finder: NonNullable<GridState['finder']> }) {
  const { query, replaces, opened } = finder;
  const [sheet, selection] = useGridState(grid, (state) => [state.sheet, state.selection] as const);
  const [replacement, setReplacement] = useState('');
  const [renamesKeys, setRenamesKeys] = useState(false);
  /** Until the next replacement, Undo is about the words in the bar, not the project. */
  const hasTyped = useRef(false);
  const within = scopeOf(selection);
  const found = useSlicedResult(useCallback((signal) => findAll(sheet, query, within, signal), [sheet, query, within]));
  /** A step asked for, which is taken as soon as the search has caught up. */
  const [step, setStep] = useState<1 | -1>();
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => input.current?.select(), [opened]);
  useEffect(() => {
    if (!step || !found) return;
    const { selection: now } = grid.state;
    const ordered = step === 1 ? found : found.toReversed();
    const next = ordered.find((point) => compare(point, now.active) * step > 0) ?? ordered[0];
    if (next) grid.select(selectMatch(scopeOf(now), next));
    setStep(undefined);
  }, [grid, step, found]);

  const ask = (changes: Partial<Query>) => grid.set({ finder: { ...finder, query: { ...query, ...changes } } });
  const close = () => {
    grid.set({ finder: undefined });
    grid.focus();
  };
  const place = found?.findIndex((point) => compare(point, selection.active) === 0) ?? -1;
  const hasKeyMatches = found?.some(({ column }) => sheet.columns[column]?.name === 'key');
  const replace = async (label: Text, list: (now: Sheet) => Iterable<Point>) => {
    hasTyped.current = false;
    let replaced: Replaced | undefined;
    const isDone = await grid.edit(label, (now) => {
      const writes = replaceIn(now, list(now), query, replacement);
      replaced = applyReplacements(now, writes, renamesKeys ? renameRows : undefined);
      return replaced.project;
    });
    return replaced && (isDone ? replaced : { ...replaced, cells: 0, renamedKeys: 0 });
  };
  const replaceOne = async () => {
    const replaced = place < 0 ? undefined : await replace(messages.replace, () => [grid.state.selection.active]);
    if (replaced?.cells === 0) notify(describeReplaced(replaced), { replaces: 'replaced' });
    setStep(1);
  };
  const replaceAll = async () => {
    const replaced = await replace(messages.replaceAll, (now) => listSearched(now, scopeOf(grid.state.selection)));
    if (replaced) notify(describeReplaced(replaced), { replaces: 'replaced' });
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
      onInput={({ target }) => {
        if (isTypingIn(target)) hasTyped.current = true;
      }}
      onKeyDown={({ key, nativeEvent }) => {
        if (nativeEvent.isComposing) return;
        if (key === 'Escape') close();
        else if (!hasTyped.current) passHistoryKeys(nativeEvent);
      }}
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
            {t(within ? messages.replaceInSelection : messages.replaceAll)}
          </Button>
          {(hasKeyMatches || renamesKeys) && (
            <Checkbox label={messages.renameKeys} checked={renamesKeys} onChange={setRenamesKeys} />
          )}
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
          disabled={!within}
          onClick={() => grid.select(selectCell(selection.active))}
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
