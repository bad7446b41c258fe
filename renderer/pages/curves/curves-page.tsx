import './curves.css';
import { PenLine, Plus, Spline, Trash2 } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import { type Address, addressOf, parseAddress } from '#core/engine/project/address.ts';
import { findRow } from '#core/engine/project/project.ts';
import { findUses } from '#core/engine/references/uses.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { listCities } from '#core/game/progression/slot-view.ts';
import { findRange, type Range, readSegments } from '#core/tools/curves/outline.ts';
import { startCurve } from '#core/tools/curves/reshape.ts';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { Field, NumberInput } from '#renderer/base/controls/fields.tsx';
import { EmptyState, PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { listRowOptions, Picker } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useHeldWhileDragging } from '#renderer/base/state/drag-edit.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { select, useSelection } from '#renderer/base/state/location.ts';
import { goTo } from '#renderer/base/state/navigation.ts';
import { getRecordedProject, useProjectStore, useResolver } from '#renderer/base/state/project.ts';
import { useSubject } from '#renderer/base/state/subject.ts';
import { ProblemNotices } from '#renderer/parts/problems/problem-notices.tsx';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
import { renameRow } from '#renderer/parts/references/rename-row.tsx';
import { UseList } from '#renderer/parts/references/use-list.tsx';
import { createCurve } from './actions.ts';
import { CityEffect } from './city-effect.tsx';
import { CurveChart } from './curve-chart.tsx';
import { messages } from './messages.ts';
import { SegmentList } from './segment-list.tsx';

function findCurveOf({ project }: Resolver, { table, key = '' }: Address): string | undefined {
  const curve = table === 'curves' ? key : table === 'curveSegments' && findRow(project, table, key)?.curve;
  return typeof curve === 'string' ? curve : undefined;
}

/** Whether a column of the cities calls the curve with their index, so that its x axis is the campaign. */
function isCalledByCities({ schema }: Resolver, curve: string): boolean {
  const columns = [...(schema.tables.get('cities')?.columns.values() ?? [])];
  return columns.some(({ formula }) => formula?.replace(/\s/g, '').includes(`${curve}(index)`));
}

export function CurvesPage() {
  const resolver = useResolver();
  const curve = useSubject('curves', findCurveOf);
  const create = (
    <Button icon={Plus} variant={curve === undefined ? 'primary' : undefined} onClick={createCurve}>
      {t(messages.newCurve)}
    </Button>
  );
  if (curve === undefined)
    return (
      <PageFrame title={messages.curves}>
        <EmptyState icon={Spline} title={messages.noCurves} hint={messages.noCurvesHint}>
          {create}
        </EmptyState>
      </PageFrame>
    );
  const show = (key: string | undefined) => key !== undefined && select(addressOf('curves', key));
  return (
    <PageFrame
      title={messages.curves}
      description={messages.about({ curve })}
      actions={
        <>
          <Picker label={messages.curve} options={listRowOptions(resolver, 'curves')} value={curve} onChange={show} />
          <IconButton icon={PenLine} label={messages.rename} onClick={() => renameRow('curves', curve).then(show)} />
          <IconButton icon={Trash2} label={messages.remove} onClick={() => deleteRows('curves', [curve])} />
          {create}
        </>
      }
    >
      <CurveEditor key={curve} curve={curve} />
    </PageFrame>
  );
}

function CurveEditor({ curve }: { curve: string }) {
  const resolver = useResolver();
  const { table, key } = parseAddress(useSelection() ?? '');
  const problems = useProblemsWithin(addressOf('curves', curve));
  const [shownTo, setShownTo] = useState<number>();
  const [splitX, setSplitX] = useState<number>();
  const segments = readSegments(resolver, curve);
  const cities = isCalledByCities(resolver, curve) ? listCities(resolver) : [];
  const [from, natural] = findRange(segments, cities.length > 0 ? cities.length - 1 : undefined);
  const last = segments.at(-1);
  const least = (last?.from ?? from) + 1;
  const isOpenEnded = last?.to === null;
  const view = useHeldWhileDragging<Range>([
    from,
    isOpenEnded && shownTo !== undefined && shownTo >= least ? shownTo : natural,
  ]);
  if (!last)
    return (
      <EmptyState icon={Spline} title={messages.noSegments}>
        <Button variant="primary" onClick={() => edit(messages.addSegment, (project) => startCurve(project, curve))}>
          {t(messages.addSegment)}
        </Button>
      </EmptyState>
    );
  const shared = { segments, view, splitX, selected: table === 'curveSegments' ? key : undefined };
  return (
    <>
      <ProblemNotices problems={problems} />
      <div className="curve-stage">
        <CurveChart {...shared} curve={curve} cities={cities} onPick={setSplitX} />
        <div className="curve-foot">
          <p className="muted">{t(messages.howTo)}</p>
          {isOpenEnded && (
            <Field label={messages.showTo}>
              <NumberInput value={view[1]} min={least} max={1e12} onChange={setShownTo} />
            </Field>
          )}
        </div>
        {listCities(resolver).length > 1 && <CityEffect />}
      </div>
      <SegmentList {...shared} />
      <Callers curve={curve} />
    </>
  );
}

function Callers({ curve }: { curve: string }) {
  // Looking through every formula is too much for each move of a drag, which changes none of the callers.
  const project = useDeferredValue(useProjectStore(getRecordedProject));
  const uses = useMemo(
    () => findUses(project, { table: 'curves', key: curve }).filter(({ formula }) => formula !== undefined),
    [project, curve],
  );
  return (
    <Section title={messages.usedBy}>
      {uses.length > 0 ? (
        <UseList uses={uses} onPick={({ address, formulaOf }) => goTo(formulaOf?.table ?? address)} />
      ) : (
        <p className="muted">{t(messages.unused({ curve }))}</p>
      )}
    </Section>
  );
}
