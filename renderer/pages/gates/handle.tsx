import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import { addressOf } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import { kindOf, listOpenings, setTrigger, triggerAt } from '#core/game/progression/gate-edits.ts';
import { listStops, type PlacedGate, type Stop } from '#core/game/progression/gates.ts';
import type { Plot } from '#renderer/base/charts/chart-types.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { cancelDraft, edit, showDraft } from '#renderer/base/state/editing.ts';
import { select, useSelection } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { describeStop } from './describe.ts';
import { messages } from './messages.ts';

interface HandleProps {
  gate: PlacedGate;
  stop: Stop;
  rank: number;
  plot: Plot;
  xOf(stop: Stop): number;
}

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -10,
  PageUp: 10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** A pointer that moves less than this is only selecting. */
const DRAG_PIXELS = 3;
const LABEL_PIXELS = 110;

/** A gate on the timeline, which is dragged or stepped from one opening to the next. */
export function Handle({ gate, stop, rank, plot, xOf }: HandleProps) {
  const resolver = useResolver();
  const address = addressOf('gates', gate.key);
  const isSelected = useSelection() === address;
  const drag = useRef<{ fromX: number; grip: number; target?: Stop }>(undefined);
  const kind = kindOf(gate);
  const openings = listOpenings(listStops(resolver), kind);
  const at = openings.findLastIndex(({ slotsCompleted }) => slotsCompleted <= stop.slotsCompleted);
  const [x, y] = [plot.x.toPixel(xOf(stop)), plot.y.toPixel(rank)];
  const hasRoomBefore = x > plot.left + LABEL_PIXELS;
  const label = messages.moveGate({ gate: gate.name });

  const moveTo = (target: Stop | undefined) => (project: Project) => {
    const trigger = triggerAt(target, kind);
    return trigger ? setTrigger(project, gate.key, trigger) : project;
  };
  const onPointerMove = ({ clientX }: PointerEvent) => {
    const held = drag.current;
    if (!held || (!held.target && Math.abs(clientX - held.fromX) < DRAG_PIXELS)) return;
    const distanceTo = (opening: Stop) => Math.abs(plot.x.toPixel(xOf(opening)) - clientX - held.grip);
    const nearest = openings.reduce((best, each) => (distanceTo(each) < distanceTo(best) ? each : best), stop);
    if (nearest.slotsCompleted === held.target?.slotsCompleted) return;
    held.target = nearest;
    showDraft(moveTo(nearest));
  };
  const abandon = () => {
    if (drag.current) cancelDraft();
    drag.current = undefined;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = event.altKey ? undefined : KEY_STEPS[event.key];
    if (event.key === 'Escape') abandon();
    else if (step === undefined) return;
    else edit(label, moveTo(openings[Math.max(0, Math.min(openings.length - 1, at + step))]), { joins: address });
    event.preventDefault();
    event.stopPropagation();
  };

  const isInView = x >= plot.left - 1 && x <= plot.left + plot.width + 1;
  return (
    <g
      className={`gate-handle ${kind} ${isSelected ? 'selected' : ''}`}
      transform={`translate(${x} ${y})`}
      visibility={isInView || drag.current ? undefined : 'hidden'}
      role="slider"
      tabIndex={0}
      aria-label={gate.name}
      aria-valuemin={0}
      aria-valuemax={openings.length - 1}
      aria-valuenow={at}
      aria-valuetext={t(describeStop(resolver, stop))}
      onFocus={() => select(address)}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.stopPropagation();
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { fromX: event.clientX, grip: x - event.clientX };
      }}
      onPointerMove={onPointerMove}
      onPointerCancel={abandon}
      onPointerUp={() => {
        const target = drag.current?.target;
        drag.current = undefined;
        if (target) edit(label, moveTo(target));
      }}
    >
      <title>{t(describeStop(resolver, stop))}</title>
      {kind === 'slot' ? <circle r={6} /> : <path d="M0 -7.5 7.5 0 0 7.5 -7.5 0Z" />}
      <text
        x={hasRoomBefore ? -11 : 11}
        y={hasRoomBefore ? 0 : 10}
        textAnchor={hasRoomBefore ? 'end' : 'start'}
        dominantBaseline="middle"
      >
        {gate.name}
      </text>
    </g>
  );
}
