import { useState } from 'react';
import type { Schema } from '#core/engine/systems/schema.ts';
import { type Area, cellName, heightOf, parseArea, widthOf } from '#core/tools/excel/areas.ts';
import type { Block, BlockCorrections } from '#core/tools/sheets/blocks/block.ts';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { Checkbox, Field, NumberInput } from '#renderer/base/controls/fields.tsx';
import { blockMessages as messages } from './block-messages.ts';
import { messages as shared } from './messages.ts';
import { clampSpot, firstSpotOf, lastSpotOf, nameRange, type SheetSize, spanArea } from './sheet-areas.ts';
import type { SheetView } from './sheets.job.ts';
import { findFreeName, TargetFields } from './target-fields.tsx';

/** What was said of a block's header and columns means nothing for other cells. */
export const redrawBlock = (block: Block, area: Area): Block => ({
  ...block,
  area,
  corrections:
    (['sheet', 'top', 'left', 'right'] as const).every((side) => area[side] === block.area[side]) && !block.isSideways
      ? block.corrections
      : undefined,
});

/** Takes effect on Enter or on leaving, since on the way to A3:F20 it reads A3 and A3:F2. */
function RangeField({ area, size, onChange }: { area: Area; size: SheetSize; onChange(area: Area): void }) {
  const [entry, setEntry] = useState<{ typed: string; of: Area; isRefused?: boolean }>();
  const typed = entry?.of === area ? entry.typed : undefined;
  const parsed = parseArea((typed ?? nameRange(area)).normalize('NFKC'));
  const isOutside = parsed && (parsed.top >= size.rows || parsed.left >= size.columns);
  const error = parsed
    ? isOutside && messages.outsideRange({ cell: cellName(size.rows - 1, size.columns - 1) })
    : messages.badRange;
  const finish = () => {
    if (typed === undefined) return;
    if (!parsed || error) return setEntry({ typed, of: area, isRefused: true });
    const wanted = { ...parsed, sheet: area.sheet };
    setEntry(undefined);
    onChange(spanArea({ anchor: firstSpotOf(wanted), cursor: clampSpot(lastSpotOf(wanted), size) }));
  };
  return (
    <Field label={messages.range} error={(entry?.isRefused && error) || undefined}>
      <input
        className="input"
        value={typed ?? nameRange(area)}
        aria-invalid={!!entry?.isRefused && !!error}
        onChange={({ target }) => setEntry({ typed: target.value, of: area })}
        data-draft={typed !== undefined}
        onBlur={finish}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return;
          if (event.key === 'Escape') setEntry(undefined);
          if (event.key !== 'Enter') return;
          event.preventDefault();
          finish();
        }}
      />
    </Field>
  );
}

interface BlockFieldsProps {
  schema: Schema;
  block: Block;
  size: SheetSize;
  view: SheetView | undefined;
  /** The names of all the blocks. */
  taken: readonly string[];
  onChange(block: Block): void;
}

export function BlockFields({ schema, block, size, view, taken, onChange }: BlockFieldsProps) {
  const { area, kind, name, isSkipped, isSideways, hasNoHeader, corrections = {} } = block;
  const correct = (changed: BlockCorrections) => onChange({ ...block, corrections: { ...corrections, ...changed } });
  const reshape = (changed: Partial<Block>) => onChange({ ...block, corrections: undefined, ...changed });
  const isTable = kind === 'table' && !isSkipped;
  const becomes = (wanted: Block['kind'] | 'skip') =>
    wanted === 'skip' || wanted === kind
      ? onChange({ ...block, isSkipped: wanted === 'skip' })
      : reshape({
          kind: wanted,
          isSkipped: false,
          name: wanted === 'table' ? (name && name !== 'settings' ? name : findFreeName(schema, taken)) : name,
        });
  return (
    <div className="block-fields">
      <Segmented
        label={messages.kind}
        value={isSkipped ? 'skip' : kind}
        options={(['table', 'settings', 'skip'] as const).map((value) => ({ value, label: messages[value] }))}
        onChange={becomes}
      />
      <RangeField area={area} size={size} onChange={(drawn) => onChange(redrawBlock(block, drawn))} />
      {!isSkipped && (
        <Checkbox label={messages.sideways} checked={!!isSideways} onChange={(isOn) => reshape({ isSideways: isOn })} />
      )}
      {!isSkipped && !isTable && heightOf(area) * widthOf(area) === 1 && (
        <Field label={messages.settingName}>
          <input className="input" value={name} onChange={({ target }) => onChange({ ...block, name: target.value })} />
        </Field>
      )}
      {isTable && (
        <>
          <TargetFields
            schema={schema}
            table={name}
            taken={taken}
            onChange={(table) => {
              const isOtherTable = schema.tables.has(name) || schema.tables.has(table);
              onChange({
                ...block,
                name: table,
                corrections: isOtherTable ? { ...corrections, mapping: undefined } : corrections,
              });
            }}
          />
          {!hasNoHeader && !isSideways && (
            <div className="block-pair">
              <Field label={shared.headerRow}>
                <NumberInput
                  isInteger
                  min={area.top + 1}
                  max={area.bottom + 1}
                  value={corrections.headerRow ?? (view?.header.namesRow ?? area.top) + 1}
                  onChange={(headerRow) => onChange({ ...block, corrections: { headerRow } })}
                />
              </Field>
              <Field label={shared.firstRow}>
                <NumberInput
                  isInteger
                  min={area.top + 1}
                  value={corrections.firstRow ?? (view?.header.firstDataRow ?? area.top + 1) + 1}
                  onChange={(firstRow) => correct({ firstRow })}
                />
              </Field>
            </div>
          )}
          <div className="block-pair">
            <Checkbox
              label={messages.noHeader}
              checked={!!hasNoHeader}
              onChange={(isOn) => reshape({ hasNoHeader: isOn })}
            />
            <Checkbox
              label={messages.numberRows}
              checked={corrections.numbersRows ?? (!!view && view.keyColumn === undefined)}
              onChange={(numbersRows) => correct({ numbersRows, key: undefined })}
            />
          </div>
        </>
      )}
    </div>
  );
}
