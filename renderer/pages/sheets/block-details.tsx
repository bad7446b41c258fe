import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import type { Project } from '#core/engine/project/project.ts';
import type { Area } from '#core/tools/excel/areas.ts';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { blockMessages as messages } from './block-messages.ts';
import { Changes, Notes, withoutOptions } from './import-outcome.tsx';
import { nameRange, parseSpot, selectSpot, spanArea } from './sheet-areas.ts';
import type { BookPreview, ImportOutcome } from './sheets.job.ts';

const ROW_HEIGHT_PX = 24;

interface Place {
  readonly area: Area;
  readonly reason: Text;
}

/** Cells with a reason, each leading to its place on the sheet. */
function PlaceList({ places, hint, onShow }: { places: readonly Place[]; hint: Text; onShow(area: Area): void }) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: places.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT_PX,
    overscan: 8,
  });
  return (
    <>
      <p className="muted">{t(hint)}</p>
      <div ref={scroller} className="place-list">
        <div style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start, size }) => {
            const { area, reason } = places[index] as Place;
            return (
              <button
                key={index}
                type="button"
                style={{ top: start, height: size }}
                title={withoutOptions(reason)}
                onClick={() => onShow(area)}
              >
                <span className="clip">{`${area.sheet}!${nameRange(area)}`}</span>
                <span className="clip">{withoutOptions(reason)}</span>
              </button>
            );
          })}
        </div>
      </div>
    </>
  );
}

interface BlockDetailsProps {
  book: BookPreview;
  outcome: ImportOutcome | undefined;
  before: Project;
  /** What the tab "Columns" holds. */
  children: ReactNode;
  onShow(area: Area): void;
}

/** The tabs under the sheet. */
export function BlockDetails({ book: { leftOut }, outcome, before, children, onShow }: BlockDetailsProps) {
  const [wanted, setTab] = useState('columns');
  const formulas = outcome?.formulas;
  const frozen = useMemo(
    () => formulas?.frozen.map(({ cell, reason }) => ({ area: spanArea(selectSpot(parseSpot(cell))), reason })),
    [formulas],
  );
  const noteCount = outcome?.notes.length ?? 0;
  const tabs = [
    { value: 'columns', label: messages.columns },
    ...(frozen ? [{ value: 'frozen', label: messages.frozen({ count: frozen.length }) }] : []),
    { value: 'leftOut', label: messages.leftOut({ count: leftOut.reduce((sum, { cells }) => sum + cells, 0) }) },
    ...(noteCount > 0 ? [{ value: 'notes', label: messages.notes({ count: noteCount }) }] : []),
    { value: 'changes', label: messages.changes },
  ];
  const tab = tabs.some(({ value }) => value === wanted) ? wanted : 'columns';
  return (
    <div className="block-details">
      <Segmented look="tabs" label={messages.details} value={tab} options={tabs} onChange={setTab} />
      {tab === 'columns' && children}
      {tab === 'frozen' && frozen && (
        <PlaceList places={frozen} hint={frozen.length > 0 ? messages.frozenHint : messages.noFrozen} onShow={onShow} />
      )}
      {tab === 'leftOut' && (
        <PlaceList
          places={leftOut}
          hint={leftOut.length > 0 ? messages.leftOutHint : messages.noLeftOut}
          onShow={onShow}
        />
      )}
      {tab === 'notes' && outcome && <Notes notes={outcome.notes} />}
      {tab === 'changes' && outcome && <Changes outcome={outcome} before={before} />}
    </div>
  );
}
