import { Plus, Scan } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Text } from '#core/base/text/text.ts';
import type { Project } from '#core/engine/project/project.ts';
import { type Schema, schemaOf } from '#core/engine/systems/schema.ts';
import { type Area, nameSpot, type Spot } from '#core/tools/excel/areas.ts';
import type { Block, BlockOutcome } from '#core/tools/sheets/blocks/block.ts';
import { Button, Segmented } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { BlockDetails } from './block-details.tsx';
import { BlockFields, redrawBlock } from './block-fields.tsx';
import { blockMessages as messages } from './block-messages.ts';
import { ColumnMapping } from './column-mapping.tsx';
import { Refusal } from './import-outcome.tsx';
import { firstSpotOf, holds, lastSpotOf, nameRange, selectSpot, spanArea } from './sheet-areas.ts';
import { type Outline, SheetGrid } from './sheet-grid.tsx';
import type { BookPreview, ImportOutcome } from './sheets.job.ts';
import type { ShownCells } from './shown-cells.ts';
import { findFreeName } from './target-fields.tsx';

function labelBlock(schema: Schema, { kind, name }: Block): string {
  return kind === 'settings' ? t(messages.settings) : t(schema.tables.get(name)?.label ?? name);
}

function describeOutcome({ isSkipped }: Block, { failure, settings, rows, isNew }: BlockOutcome = {}): Text | string {
  if (isSkipped) return messages.skipped;
  if (failure) return messages.unread;
  if (settings) return messages.settingCount({ count: settings.length });
  return rows === undefined ? '' : (isNew ? messages.newRows : messages.rows)({ count: rows });
}

interface BlocksViewProps {
  book: BookPreview;
  /** They may be ahead of `book`, which takes a while to follow. */
  blocks: readonly Block[];
  outcome: ImportOutcome | undefined;
  before: Project;
  cells: ShownCells;
  /** The options of the whole file, which go under those of the block. */
  children: ReactNode;
  onChange(blocks: readonly Block[]): void;
  onView(area: Area): void;
}

/** A workbook's sheets with their blocks, beside what is to become of each. */
export function BlocksView({ book, blocks, outcome, before, cells, children, onChange, onView }: BlocksViewProps) {
  const schema = schemaOf(before);
  const startOf = (sheet = ''): Spot => ({ sheet, row: 0, column: 0 });
  const [chosen, setChosen] = useState(() =>
    Math.max(
      0,
      blocks.findIndex(({ kind, isSkipped }) => kind === 'table' && !isSkipped),
    ),
  );
  const block = blocks[chosen];
  const [selection, setSelection] = useState(() =>
    selectSpot(block ? firstSpotOf(block.area) : startOf(book.sheets[0]?.name)),
  );
  const frozen = useMemo(() => new Map(outcome?.formulas?.frozen.map(({ cell, reason }) => [cell, reason])), [outcome]);
  const leftOut = useMemo(() => book.leftOut.map(({ area }) => area), [book]);
  const sizeOf = (sheet: string) =>
    book.sheets.find(({ name }) => name === sheet) ?? { name: sheet, rows: 1, columns: 1 };

  const selected = spanArea(selection);
  const { sheet } = selected;
  const outlines = blocks.map(
    (each, at): Outline => ({
      area: each.area,
      label: labelBlock(schema, each),
      look: each.isSkipped ? 'skipped' : book.outcomes[at]?.failure ? 'failed' : each.kind,
      isChosen: at === chosen,
    }),
  );
  const update = (changed: Block) => onChange(blocks.with(chosen, changed));
  const choose = (at: number) => {
    setChosen(at);
    if (blocks[at]) setSelection(selectSpot(firstSpotOf(blocks[at].area)));
  };
  const redraw = (area: Area) => {
    if (block) update(redrawBlock(block, area));
    setSelection(selectSpot(selection.cursor));
  };
  const taken = blocks.map(({ name }) => name);
  const add = () => {
    // No cell is imported twice, and a block that is skipped is easily had back.
    const others = blocks.map((each) =>
      holds(selected, firstSpotOf(each.area)) && holds(selected, lastSpotOf(each.area))
        ? { ...each, isSkipped: true }
        : each,
    );
    const isOneCell = nameSpot(selection.anchor) === nameSpot(selection.cursor);
    onChange([
      ...others,
      isOneCell
        ? { area: selected, kind: 'settings', name: `setting${nameRange(selected)}` }
        : { area: selected, kind: 'table', name: findFreeName(schema, taken) },
    ]);
    setChosen(blocks.length);
    setSelection(selectSpot(selection.cursor));
  };
  const visit = (spot: Spot) => {
    const at = blocks.findLastIndex(({ area }) => holds(area, spot));
    if (at >= 0) setChosen(at);
  };
  const showSheet = (name: string) => {
    const first = blocks.findIndex(({ area }) => area.sheet === name);
    if (first >= 0) choose(first);
    else setSelection(selectSpot(startOf(name)));
  };

  const cell = cells.get(nameSpot(selection.cursor));
  const isRange = nameRange(selected).includes(':');
  const { failure, settings } = (!block?.isSkipped && book.outcomes[chosen]) || {};
  const view = block?.kind === 'table' && !block.isSkipped ? book.views[chosen] : undefined;
  return (
    <div className="blocks">
      <div className="blocks-main">
        <div className="row sheet-bar">
          <p className="row grow" aria-live="polite">
            <strong>{nameRange(selected)}</strong>
            <span className="clip">{cell?.formula ?? cell?.words}</span>
            <span className="clip muted">{t(frozen.get(nameSpot(selection.cursor)) ?? '')}</span>
          </p>
          {block && isRange && (
            <Button icon={Scan} onClick={() => update(redrawBlock(block, selected))}>
              {t(messages.redraw({ name: labelBlock(schema, block) }))}
            </Button>
          )}
          <Button icon={Plus} onClick={add}>
            {t(messages.add)}
          </Button>
        </div>
        <SheetGrid
          key={sheet}
          size={sizeOf(sheet)}
          {...{ outlines, leftOut, frozen, cells, selection, onView }}
          onSelect={setSelection}
          onVisit={visit}
          onRedraw={redraw}
        />
        <div className="sheet-tabs">
          <Segmented
            label={messages.sheets}
            value={sheet}
            options={book.sheets.map(({ name }) => ({ value: name, label: name }))}
            onChange={showSheet}
          />
        </div>
        {failure && <Refusal reason={failure.text} />}
        <BlockDetails
          {...{ book, outcome, before }}
          onShow={(area) => setSelection({ anchor: lastSpotOf(area), cursor: firstSpotOf(area) })}
        >
          {block && view ? (
            <ColumnMapping
              schema={schema}
              view={view}
              isSideways={block.isSideways}
              choices={block.corrections ?? {}}
              onChange={({ key, mapping = block.corrections?.mapping }) =>
                update({
                  ...block,
                  corrections: { ...block.corrections, mapping, key, ...(key && { numbersRows: false }) },
                })
              }
            />
          ) : (
            !failure && (
              <p className="muted">
                {t(settings ? messages.settingNames({ names: settings.join(', ') }) : messages.noColumns)}
              </p>
            )
          )}
        </BlockDetails>
      </div>
      <div className="blocks-side">
        <fieldset className="block-list" aria-label={t(messages.blocks)}>
          {blocks.length === 0 && <p className="muted">{t(messages.noBlocks)}</p>}
          {blocks.map((each, at) => (
            <label key={at} className={`is-${outlines[at]?.look}`} ref={at === chosen ? reveal : undefined}>
              <input type="radio" name="block" checked={at === chosen} onChange={() => choose(at)} />
              <strong className="clip">{outlines[at]?.label}</strong>
              <span className="clip grow muted">{`${each.area.sheet}!${nameRange(each.area)}`}</span>
              <span>{t(describeOutcome(each, book.outcomes[at]))}</span>
            </label>
          ))}
        </fieldset>
        {block && (
          <BlockFields
            key={chosen}
            {...{ schema, block, view, taken }}
            size={sizeOf(block.area.sheet)}
            onChange={update}
          />
        )}
        {children}
      </div>
    </div>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
