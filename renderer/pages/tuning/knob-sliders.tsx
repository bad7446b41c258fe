import './tuning.css';
import { deepEqual } from 'fast-equals';
import { Lock, LockOpen, Plus } from 'lucide-react';
import { type KeyboardEvent, memo, useRef } from 'react';
import { patchRows } from '#core/engine/edits/rows.ts';
import type { Unit } from '#core/engine/schema/descriptor.ts';
import { type Knob, listKnobs, turnKnobs } from '#core/game/tuning/knobs.ts';
import { fromShare, snap, toShare } from '#core/game/tuning/scale.ts';
import { IconButton } from '#renderer/base/controls/buttons.tsx';
import { NumberInput } from '#renderer/base/controls/fields.tsx';
import { AddressLink, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { countKeySteps } from '#renderer/base/state/drag-edit.ts';
import { cancelDraft, edit, showDraft } from '#renderer/base/state/editing.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { pickAndAddKnob } from './knob-dialog.tsx';
import { messages } from './messages.ts';

const NOTCHES = 1000;

/** With `joins`, a run of key presses undoes as one. */
export function turnKnob(knob: Knob, value: number, joins?: string): void {
  edit(messages.turn({ knob: knob.name }), (project) => turnKnobs(project, [knob], [value]), { joins });
}

/** Only the knob that is turned renders again, which leaves the cores to its chart. */
const KnobSlider = memo(function KnobSlider({ knob, unit }: { knob: Knob; unit: Unit | undefined }) {
  /** The knob as it was when the pointer went down, since each draft starts from the recorded project. */
  const drag = useRef<{ from: Knob; value: number; isCancelled?: boolean }>(undefined);
  const joins = `knob ${knob.key}`;
  const release = () => {
    if (drag.current && !drag.current.isCancelled) turnKnob(drag.current.from, drag.current.value);
    drag.current = undefined;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const steps = countKeySteps(event);
    if (event.key === 'Escape' && drag.current) {
      drag.current.isCancelled = true;
      cancelDraft();
    } else if (steps !== 0 && !event.altKey) {
      event.preventDefault();
      turnKnob(knob, snap(knob, knob.value + steps * knob.step), joins);
    }
  };
  return (
    <li className="knob">
      <span className="clip">
        <AddressLink address={knob.address}>{knob.name}</AddressLink>
      </span>
      <input
        type="range"
        aria-label={knob.name}
        aria-valuetext={String(knob.value)}
        title={`${knob.min} – ${knob.max}`}
        max={NOTCHES}
        value={Math.round(toShare(knob, knob.value) * NOTCHES)}
        onPointerDown={() => {
          drag.current = { from: knob, value: knob.value };
        }}
        onChange={({ target }) => {
          const value = fromShare(knob, target.valueAsNumber / NOTCHES);
          const dragged = drag.current;
          if (!dragged) turnKnob(knob, value, joins);
          else if (!dragged.isCancelled && value !== dragged.value) {
            dragged.value = value;
            showDraft((project) => turnKnobs(project, [dragged.from], [value]));
          }
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={onKeyDown}
      />
      <NumberInput
        aria-label={t(messages.knobValue({ knob: knob.name }))}
        value={knob.value}
        min={knob.min}
        max={knob.max}
        unit={unit}
        waitsForEnter
        onChange={(value) => turnKnob(knob, value)}
      />
      <IconButton
        icon={knob.held ? Lock : LockOpen}
        label={messages.hold({ knob: knob.name })}
        aria-pressed={knob.held}
        onClick={() =>
          edit(messages.hold({ knob: knob.name }), (project) =>
            patchRows(project, 'knobs', [[knob.key, { held: knob.held ? undefined : true }]]),
          )
        }
      />
    </li>
  );
}, deepEqual);

/** The project's knobs, beside the charts. A drag redraws them as it goes, and is one undo step. */
export function KnobSliders() {
  const resolver = useResolver();
  const knobs = listKnobs(resolver);
  const findUnit = ({ cell, parameter }: Knob) =>
    parameter === null ? resolver.schema.tables.get(cell.table)?.columns.get(cell.column)?.unit : undefined;
  return (
    <Section
      title={messages.knobs}
      actions={<IconButton icon={Plus} label={messages.addKnob} onClick={pickAndAddKnob} />}
    >
      {knobs.length === 0 && <p className="muted">{t(messages.noKnobsHint)}</p>}
      <ul className="knobs">
        {knobs.map((knob) => (
          <KnobSlider key={knob.key} knob={knob} unit={findUnit(knob)} />
        ))}
      </ul>
    </Section>
  );
}
