import './change-list.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowRight, ArrowUpDown, Minus, Pencil, Plus, StickyNote, TextCursorInput } from 'lucide-react';
import { useMemo, useRef } from 'react';
import type { Project } from '#core/engine/project/project.ts';
import { createDescriber, type DescribedDifference, groupByTable } from '#core/tools/diff/describe.ts';
import type { Difference } from '#core/tools/diff/diff-projects.ts';
import { messages } from '#core/tools/diff/messages.ts';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';

const LINE_HEIGHT = 26;
const ICONS = { added: Plus, removed: Minus, changed: Pencil, renamed: TextCursorInput, moved: ArrowUpDown };

interface ChangeListProps {
  /** From `diffProjects(before, after)`, or any part of it. */
  changes: readonly Difference[];
  before: Project;
  after: Project;
  /** Makes each row's name a link. */
  onPick?(change: Difference): void;
}

function ChangeLine({
  change,
  words,
  onPick,
}: { change: Difference; words: DescribedDifference } & Pick<ChangeListProps, 'onPick'>) {
  const Icon = ICONS[change.kind];
  // A setting has no row, so it goes by its own name.
  const name = words.row || words.column;
  const exactly = (value: Difference['to']) => JSON.stringify(value);
  return (
    <div className={`change-line ${change.kind}`}>
      <Icon size={14} role="img" aria-label={t(messages[change.kind])} />
      {onPick && change.kind !== 'removed' ? (
        <button type="button" className="clip change-link" title={change.address} onClick={() => onPick(change)}>
          {name}
        </button>
      ) : (
        <span className="clip" title={change.address}>
          {name}
        </span>
      )}
      <span className="clip muted">{words.row && (words.column || t(messages[change.kind]))}</span>
      <span className="change-values">
        {words.from && <del title={exactly(change.from)}>{words.from}</del>}
        {words.column && <ArrowRight size={12} className="muted" aria-hidden />}
        {words.to && <ins title={exactly(change.to)}>{words.to}</ins>}
        {words.shift && <span className="muted">{words.shift}</span>}
      </span>
      {words.note && (
        <span className="change-note muted">
          <StickyNote size={12} role="img" aria-label={t(messages.note)} />
          {words.note}
        </span>
      )}
    </div>
  );
}

/** Any number of changes, by table, with their notes. It scrolls past `--change-list-height`, by default half the window. */
export function ChangeList({ changes, before, after, onPick }: ChangeListProps) {
  const scroller = useRef<HTMLElement>(null);
  const describe = useMemo(() => createDescriber(before, after, getLanguage()), [before, after]);
  const lines = useMemo(
    () =>
      [...groupByTable(changes).values()].flatMap((group) => [
        { change: group[0] as Difference, count: group.length },
        ...group.map((change) => ({ change, count: 0 })),
      ]),
    [changes],
  );
  const virtual = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 10,
  });
  if (changes.length === 0) return <p className="muted">{t(messages.none)}</p>;
  return (
    <section
      ref={scroller}
      className="change-list scroll"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list has to scroll from the keyboard
      tabIndex={0}
      aria-label={t(messages.count({ count: changes.length }))}
    >
      <ul style={{ height: virtual.getTotalSize() }}>
        {virtual.getVirtualItems().map(({ index, start }) => {
          const { change, count } = lines[index] as (typeof lines)[number];
          const words = describe(change);
          return (
            <li key={index} ref={virtual.measureElement} data-index={index} style={{ top: start }}>
              {count > 0 ? (
                <div className="change-table">
                  <strong>{words.table}</strong> <span className="muted">{t(messages.count({ count }))}</span>
                </div>
              ) : (
                <ChangeLine change={change} words={words} onPick={onPick} />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
