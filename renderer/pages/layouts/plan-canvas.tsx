import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { listSelected } from '#core/game/layout/arranging.ts';
import { describeThing } from '#core/game/layout/messages.ts';
import { type Plan, THING_KINDS } from '#core/game/layout/plan.ts';
import type { PlanProblem } from '#core/game/layout/plan-problems.ts';
import { intersect, rectOf, type Size } from '#core/game/layout/rect.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useLocation } from '#renderer/base/state/location.ts';
import { PlanShapes, ZoneNames } from '#renderer/parts/plan/plan-drawing.tsx';
import { traceRect } from '#renderer/parts/plan/shapes.ts';
import { SeverityIcon } from '#renderer/parts/problems/problem-list.tsx';
import { useCanvasInput } from './canvas-input.ts';
import { cancelGesture, findThingAt } from './gestures.ts';
import { messages } from './messages.ts';
import { type Overlay, overlayJob } from './overlay.job.ts';
import { listSelectedThings } from './plan-actions.ts';
import { useEditor } from './store.ts';
import { findTool } from './tools.ts';
import { CANVAS_ID, fitView, locate, panBy, revealCell, zoomBy } from './viewport.ts';

/** With fewer pixels to a cell, grid lines, plates and hobs are only noise. */
const MIN_DETAIL_SCALE = 7;
const NO_PROBLEMS: readonly PlanProblem[] = [];

function traceGrid({ width, height }: Size): string {
  const columns = Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${height}`);
  return [...columns, ...Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}h${width}`)].join('');
}

function Cursor() {
  const rect = useEditor((editor) => editor.marquee);
  const cursor = useEditor((editor) => editor.cursor);
  return <path className={rect ? 'plan-marquee' : 'plan-cursor'} d={traceRect(rect ?? rectOf(cursor))} />;
}

/** What is under the cursor, and what is wrong there. With nothing wrong, how the tool is used. */
function StatusLine({ plan, problems }: { plan: Plan; problems: readonly PlanProblem[] }) {
  const cursor = useEditor((editor) => editor.cursor);
  const marquee = useEditor((editor) => editor.marquee);
  const tool = useEditor((editor) => editor.tool);
  const thing = findThingAt(plan, cursor);
  const zone = plan.zones.find(({ key }) => key === thing?.zone)?.name ?? '';
  const place = thing && thing.kind !== 'area' ? t(describeThing(thing)) : `${zone} (${cursor.x}, ${cursor.y})`;
  const problem = problems.find(({ cells }) => cells.some((cell) => intersect(cell, rectOf(cursor))));
  const words = t(problem?.message ?? findTool(tool).hint);
  return (
    <div className="row plan-status">
      <span className="plan-place" aria-live="polite">
        {marquee ? `${marquee.width} × ${marquee.height}` : place}
      </span>
      {problem && <SeverityIcon severity={problem.severity} />}
      <span className={`clip grow ${problem ? '' : 'muted'}`} title={words}>
        {words}
      </span>
      {plan.things.length > 0 && !problem && <PlanNotice problems={problems} />}
    </div>
  );
}

/** The problems with no cell to be drawn on. They stand under the plan, so as to hide none of it. */
function PlanNotice({ problems }: { problems: readonly PlanProblem[] }) {
  const general = problems.filter(({ cells }) => cells.length === 0);
  const [first, lines] = [general[0], [...new Set(general.map(({ message }) => t(message)))]];
  if (!first) return null;
  return (
    <span className={`row plan-notice ${first.severity}`} title={lines.join('\n')}>
      <SeverityIcon severity={first.severity} />
      <span className="clip">{lines[0]}</span>
      {lines.length > 1 && <strong>+{lines.length - 1}</strong>}
    </span>
  );
}

function Scene({ plan, overlay, scale }: { plan: Plan; overlay: Overlay | undefined; scale: number }) {
  const hidden = useEditor((editor) => editor.hidden);
  const selection = useEditor((editor) => editor.selection);
  const shown = THING_KINDS.filter((kind) => !hidden.has(kind));
  const isUnderfoot = (kind: string) => kind === 'area' || kind === 'connector' || kind === 'entrance';
  const traceProblems = (severity: string) =>
    overlay?.problems.flatMap((each) => (each.severity === severity ? each.cells.map(traceRect) : [])).join('');
  return (
    <>
      <rect className="plan-ground" width={plan.width} height={plan.height} />
      <PlanShapes plan={plan} showsDetail={scale >= MIN_DETAIL_SCALE} kinds={shown.filter(isUnderfoot)} />
      {!hidden.has('heat') &&
        overlay?.heat.map(({ opacity, path }) => (
          <path key={opacity} className="plan-heat" d={path} fillOpacity={opacity} />
        ))}
      {scale >= MIN_DETAIL_SCALE && <path className="plan-grid" d={traceGrid(plan)} />}
      {!hidden.has('paths') && <path className="plan-paths" d={overlay?.paths} />}
      <PlanShapes
        plan={plan}
        showsDetail={scale >= MIN_DETAIL_SCALE}
        kinds={shown.filter((kind) => !isUnderfoot(kind))}
      />
      {!hidden.has('area') && <ZoneNames plan={plan} scale={scale} />}
      {!hidden.has('problems') &&
        ['warning', 'error'].map((severity) => (
          <path key={severity} className={`plan-${severity}`} d={traceProblems(severity)} />
        ))}
      <path className="plan-selection" d={listSelected(plan, selection).map(traceRect).join('')} />
    </>
  );
}

export function PlanCanvas({ plan: stored }: { plan: Plan }) {
  const plan = useEditor(({ draft }) => (draft?.key === stored.key ? draft : stored));
  const element = useRef<HTMLDivElement>(null);
  const [pixels, setPixels] = useState<Size>({ width: 0, height: 0 });
  const { x, y, scale } = useEditor((editor) => editor.view) ?? fitView(plan, pixels);
  const tool = useEditor((editor) => editor.tool);
  const selection = useEditor((editor) => editor.selection);
  const pads = listSelected(plan, selection).flatMap(({ kind, key }) => (kind === 'pad' ? key : []));
  const job = useJob(overlayJob, { layout: plan.key, pads });
  const overlay = job.input?.layout === plan.key ? job.value : undefined;
  const problems = overlay?.problems ?? NO_PROBLEMS;
  const scene = useMemo(() => <Scene plan={plan} overlay={overlay} scale={scale} />, [plan, overlay, scale]);

  useLayoutEffect(() => {
    const canvas = element.current as HTMLDivElement;
    const observer = new ResizeObserver(([entry]) => entry && setPixels(entry.contentRect));
    observer.observe(canvas);
    // React's own wheel listener is passive, and a pinch would zoom the whole window.
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      if (event.deltaX !== 0 && !event.ctrlKey) panBy({ x: -event.deltaX, y: -event.deltaY });
      else zoomBy(1.002 ** -event.deltaY, locate(event));
    };
    canvas.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      observer.disconnect();
      canvas.removeEventListener('wheel', onWheel);
      cancelGesture();
    };
  }, []);

  const reveals = useLocation((location) => location.reveals);
  useEffect(() => {
    const [thing] = reveals > 0 ? listSelectedThings() : [];
    if (!thing) return;
    useEditor.setState({ cursor: { x: thing.x, y: thing.y } });
    revealCell(thing);
  }, [reveals]);

  return (
    <div className="column grow">
      <div
        ref={element}
        id={CANVAS_ID}
        className="plan-canvas"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the canvas is worked with the keys
        tabIndex={0}
        aria-label={t(messages.canvas)}
        aria-description={t(messages.canvasKeys)}
        aria-busy={job.isPending}
        data-tool={tool}
        {...useCanvasInput()}
      >
        <svg className="plan" aria-hidden>
          <g transform={`scale(${scale}) translate(${-x} ${-y})`}>
            {scene}
            <Cursor />
          </g>
        </svg>
        {plan.things.length === 0 && <p className="plan-empty">{t(messages.emptyPlan)}</p>}
      </div>
      <StatusLine plan={plan} problems={problems} />
    </div>
  );
}
