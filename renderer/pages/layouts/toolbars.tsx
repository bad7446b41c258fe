import { renumberPad } from '#core/game/layout/arranging.ts';
import { thingNames } from '#core/game/layout/messages.ts';
import { listThings, type Plan, THING_KINDS, type Thing, type ThingKind } from '#core/game/layout/plan.ts';
import { layoutWalls } from '#core/game/layout/tables.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Button, Segmented } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { PlanShapes } from '#renderer/parts/plan/plan-drawing.tsx';
import { redraw } from './gestures.ts';
import { messages } from './messages.ts';
import { listSelectedThings } from './plan-actions.ts';
import { type Layer, useEditor } from './store.ts';
import { findZoneBrush, NEW_ZONE, TOOLS, ZONE_KINDS } from './tools.ts';

function Commands({ ids }: { ids: readonly string[] }) {
  return ids.map((id) => <CommandButton key={id} id={id} isIconOnly />);
}

export function ToolPalette() {
  useEditor((editor) => editor.tool);
  return (
    <fieldset className="plan-tools" aria-label={t(messages.tools)}>
      <Commands ids={TOOLS.map(({ name }) => `plan-tool-${name}`)} />
    </fieldset>
  );
}

function SelectionOptions({ plan }: { plan: Plan }) {
  useEditor((editor) => editor.selection);
  useEditor((editor) => editor.clip);
  const things = listSelectedThings();
  const pad = things.length === 1 && things[0]?.kind === 'pad' ? things[0] : undefined;
  return (
    <>
      <Commands ids={['plan-rotate', 'plan-copy', 'plan-paste', 'plan-duplicate', 'plan-delete']} />
      {pad ? (
        <Select
          label={messages.padNumber}
          options={listThings(plan, 'pad').map(({ number = 0 }) => ({
            value: String(number),
            label: messages.pad({ number }),
          }))}
          value={String(pad.number)}
          onChange={(number) => redraw(messages.padNumber, (each) => renumberPad(each, pad.key, Number(number)))}
        />
      ) : (
        things.length > 0 && <span className="muted clip">{t(messages.selected({ count: things.length }))}</span>
      )}
    </>
  );
}

const SEATINGS = [
  { value: '0', label: messages.noSeats },
  { value: '2', label: messages.twoSides },
  { value: '4', label: messages.allRound },
];

function ToolOptions({ plan }: { plan: Plan }) {
  const tool = useEditor((editor) => editor.tool);
  const zone = useEditor((editor) => editor.zone);
  const wall = useEditor((editor) => editor.wall);
  const seatedSides = useEditor((editor) => editor.seatedSides);
  const set = useEditor.setState;
  if (tool === 'select') return <SelectionOptions plan={plan} />;
  if (tool === 'wall') {
    const { choices } = layoutWalls.columns.kind;
    return (
      <Segmented label={messages.wallKind} options={choices} value={wall} onChange={(kind) => set({ wall: kind })} />
    );
  }
  if (tool === 'table') {
    const onChange = (sides: string) => set({ seatedSides: Number(sides) as typeof seatedSides });
    return <Segmented label={messages.seating} options={SEATINGS} value={String(seatedSides)} onChange={onChange} />;
  }
  const zones = [
    ...plan.zones.map(({ key, name }) => ({ value: key, label: name })),
    ...ZONE_KINDS.map(({ value, label }) => ({ value: NEW_ZONE + value, label: messages.newZone({ kind: label }) })),
  ];
  const onChange = (brush: string) => set({ zone: brush });
  return (
    tool === 'area' && (
      <Select label={messages.zoneToPaint} options={zones} value={findZoneBrush(plan, zone)} onChange={onChange} />
    )
  );
}

export function OptionsBar({ plan }: { plan: Plan }) {
  const tool = useEditor((editor) => TOOLS.find(({ name }) => name === editor.tool));
  return (
    <div className="row plan-options">
      <strong>{tool && t(tool.label)}</strong>
      <ToolOptions plan={plan} />
      <span className="grow" />
      <Commands ids={['plan-enclose', 'plan-mirror-across', 'plan-mirror-down', 'resize-layout']} />
      <span className="divider" />
      <Commands ids={['plan-zoom-out', 'plan-zoom-in', 'plan-fit']} />
    </div>
  );
}

/** A plan with just one thing, for the legend to draw as the canvas does. */
function createSample(kind: ThingKind): Plan {
  const thing: Thing = { kind, key: kind, x: 0, y: 0, width: 1, height: 1, zone: 'zone', wall: 'wall', number: 1 };
  return {
    key: '',
    width: 1,
    height: 1,
    zones: [{ key: 'zone', layout: '', name: '', kind: 'dining' }],
    things: [thing],
  };
}

const LEGEND = [
  ...THING_KINDS.map((kind) => ({
    layer: kind,
    label: thingNames[kind],
    sign: <PlanShapes plan={createSample(kind)} kinds={[kind]} />,
  })),
  { layer: 'paths', label: messages.paths, sign: <path className="plan-paths" d="M.1 .8h.4v-.6h.4" /> },
  { layer: 'heat', label: messages.heat, sign: <path className="plan-heat" d="M0 0h1v1h-1z" fillOpacity={0.6} /> },
  { layer: 'problems', label: messages.problems, sign: <path className="plan-error" d="M.1 .1h.8v.8h-.8z" /> },
] as const;

/** Says what each sign means, and shows or hides its layer. */
export function Legend() {
  const hidden = useEditor((editor) => editor.hidden);
  const toggle = (layer: Layer) => {
    const next = new Set(hidden);
    if (!next.delete(layer)) next.add(layer);
    useEditor.setState({ hidden: next });
  };
  return (
    <fieldset className="plan-legend" aria-label={t(messages.layers)}>
      {LEGEND.map(({ layer, label, sign }) => (
        <Button
          key={layer}
          variant="quiet"
          aria-pressed={!hidden.has(layer)}
          title={t(messages.toggleLayer({ name: label }))}
          onClick={() => toggle(layer)}
        >
          <svg className="plan" viewBox="0 0 1 1" aria-hidden>
            {sign}
          </svg>
          {t(label)}
        </Button>
      ))}
    </fieldset>
  );
}
