import { Check, Merge, Scissors, TrendingDown, TrendingUp } from 'lucide-react';
import { Fragment, useState } from 'react';
import { denoise } from '#core/base/math/round.ts';
import { formatAmount, formatNumber, formatPercent } from '#core/base/text/format.ts';
import { setCell } from '#core/engine/edits/rows.ts';
import { CellFault } from '#core/engine/formula/fault.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { findRow, type Json, type Project } from '#core/engine/project/project.ts';
import { curveSegments } from '#core/engine/schema/curve-tables.ts';
import { readTypedText } from '#core/engine/typing/typed-text.ts';
import { tryFormula } from '#core/tools/assist/trial.ts';
import { findFirstStep, type Join, listJoins, type Range, rangeOf, type Segment } from '#core/tools/curves/outline.ts';
import {
  applyPreset,
  canSplit,
  joinSegments,
  listAnchorRanges,
  mendJoin,
  splitSegment,
} from '#core/tools/curves/reshape.ts';
import { canWriteShape, PRESETS, type Shape } from '#core/tools/curves/shapes.ts';
import { Button, Segmented } from '#renderer/base/controls/buttons.tsx';
import { Field } from '#renderer/base/controls/fields.tsx';
import { Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { cancelDraft, edit, showDraft } from '#renderer/base/state/editing.ts';
import { select } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { FormulaEditor } from '#renderer/parts/formula/formula-editor.tsx';
import { ValueInput } from '#renderer/parts/formula/value-input.tsx';
import { SeverityIcon } from '#renderer/parts/problems/problem-list.tsx';
import { ProblemNotices } from '#renderer/parts/problems/problem-notices.tsx';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { type CurveView, findSnapStep } from './curve-chart.tsx';
import { messages } from './messages.ts';

const TABLE = curveSegments.name;
const SHAPES = PRESETS.map((value) => ({ value, label: messages[value] }));

export function SegmentList({ segments, view, selected, splitX }: CurveView) {
  const joins = listJoins(segments);
  const anchors = listAnchorRanges(segments, view);
  const step = findSnapStep(view);
  return (
    <Section title={messages.segments}>
      <div>
        {segments.map((segment, at) => {
          const [from, to] = rangeOf(segment, view);
          const middle = [denoise(Math.round((from + to) / 2 / step) * step), (from + to) / 2];
          const join = joins[at];
          return (
            <Fragment key={segment.key}>
              <SegmentCard
                segment={segment}
                number={at + 1}
                anchors={anchors[at] as Range}
                isSelected={segment.key === selected}
                splitX={[splitX, ...middle].find((x) => x !== undefined && canSplit(segment, x))}
              />
              {join && <JoinLine join={join} view={view} />}
            </Fragment>
          );
        })}
      </div>
    </Section>
  );
}

interface SegmentCardProps {
  segment: Segment;
  number: number;
  anchors: Range;
  isSelected: boolean;
  splitX: number | undefined;
}

function SegmentCard({ segment, number, anchors, isSelected, splitX }: SegmentCardProps) {
  const resolver = useResolver();
  const { key } = segment;
  const [isHalfTyped, setIsHalfTyped] = useState(false);
  const address = addressOf(TABLE, key);
  const formulaCell = { table: TABLE, key, column: 'value' };
  const fault = resolver.cell(TABLE, key, 'value')?.fault;
  // A bad formula is explained in its own field, and a gap or an overlap at its join.
  const problems = useProblemsWithin(address).filter(
    (problem) => problem.severity === 'warning' || problem.address.endsWith('.to'),
  );
  const label = messages.editSegment({ number });
  const store = (column: string, value: Json | undefined) => (project: Project) =>
    findRow(project, TABLE, key) ? setCell(project, { table: TABLE, key, column }, value) : project;
  const storeFormula = (text: string) => store('value', readTypedText(curveSegments.columns.value, text));
  // The charts keep the last formula that worked, so that they do not blank out between keys.
  const tryOut = (text: string) => {
    const isBad = tryFormula(resolver, text, formulaCell) instanceof CellFault;
    setIsHalfTyped(isBad);
    if (!isBad) showDraft(storeFormula(text));
  };
  const choosePreset = (shape: Shape) => {
    const [start, end] = anchors.map((x) => segment.valueAt(x)) as [number, number];
    if (shape === 'custom' || shape === segment.shape) return;
    if (Number.isFinite(start + end) && !canWriteShape(shape, [anchors[0], start], [anchors[1], end]))
      notify(messages.needsOneSign);
    else edit(label, (project) => applyPreset(project, segment, shape, anchors));
  };
  return (
    <fieldset
      className={`card curve-segment ${isSelected ? 'is-selected' : ''}`}
      aria-label={t(messages.segment({ number }))}
      onFocus={() => isSelected || select(address)}
    >
      <div className="row wrap">
        <span className="badge">{number}</span>
        {(['from', 'to'] as const).map((column) => (
          <Field key={column} label={messages[column]}>
            <ValueInput
              label={messages[column]}
              resolver={resolver}
              at={{ table: TABLE, key, column }}
              own={findRow(resolver.project, TABLE, key)?.[column]}
              placeholder={messages.noLimit}
              onCommit={(value) => edit(label, store(column, value))}
            />
          </Field>
        ))}
        <span className="grow" />
        <Segmented<Shape> label={messages.shape} options={SHAPES} value={segment.shape} onChange={choosePreset} />
        {splitX !== undefined && (
          <Button
            icon={Scissors}
            onClick={() =>
              edit(messages.splitAt({ x: splitX }), (project) => splitSegment(project, segment, splitX).project)
            }
          >
            {t(messages.splitAt({ x: formatNumber(splitX) }))}
          </Button>
        )}
      </div>
      <FormulaEditor
        label={messages.formula}
        value={segment.source}
        at={formulaCell}
        hidesResult={!fault && !isHalfTyped}
        onType={tryOut}
        onCommit={(text) => {
          setIsHalfTyped(false);
          edit(label, storeFormula(text));
        }}
        onCancel={() => {
          setIsHalfTyped(false);
          cancelDraft();
        }}
      />
      <ProblemNotices problems={problems} />
    </fieldset>
  );
}

const formatBound = (x: number) => (Number.isFinite(x) ? formatNumber(x) : x > 0 ? '∞' : '−∞');

function JoinLine({ join, view }: { join: Join; view: Range }) {
  const { kind, range } = join;
  const ends = { from: formatBound(range[0]), to: formatBound(range[1]) };
  return (
    <div className="curve-join row" data-join={kind}>
      {kind === 'smooth' && (
        <>
          <Check size={14} className="good-text" aria-hidden />
          <span className="muted">{t(messages.smooth({ x: ends.from }))}</span>
        </>
      )}
      {kind === 'jump' && <JumpWords join={join} view={view} />}
      {(kind === 'gap' || kind === 'overlap') && (
        <>
          <SeverityIcon severity="error" />
          <span className="error-text">
            {t(kind === 'gap' ? messages.gapBetween(ends) : messages.overlapBetween(ends))}
          </span>
          <Button onClick={() => edit(messages.mend, (project) => mendJoin(project, join))}>{t(messages.mend)}</Button>
        </>
      )}
      <span className="grow" />
      <Button
        variant="quiet"
        icon={Merge}
        title={t(messages.joinHint)}
        onClick={() => edit(messages.joinSegments, (project) => joinSegments(project, join))}
      >
        {t(messages.join)}
      </Button>
    </div>
  );
}

function JumpWords({ join: { before, after, range }, view }: { join: Join; view: Range }) {
  const [x, next] = [range[0], findFirstStep(rangeOf(after, view))];
  const [from, to] = [before.valueAt(x), after.valueAt(next)];
  if (!Number.isFinite(from + to)) return null;
  const figures = {
    x: formatNumber(x),
    next: formatNumber(next),
    from: formatAmount(from, 4),
    to: formatAmount(to, 4),
  };
  const Icon = to < from ? TrendingDown : TrendingUp;
  return (
    <>
      <Icon size={14} className="warning-text" aria-hidden />
      <span>{t(next === x ? messages.jumpPast(figures) : messages.jump(figures))}</span>
      {from > 0 && <span className="badge">{(to < from ? '' : '+') + formatPercent(to / from - 1)}</span>}
    </>
  );
}
