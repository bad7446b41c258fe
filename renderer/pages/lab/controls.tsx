import { ChevronLeft, ChevronRight } from 'lucide-react';
import { formatDuration } from '#core/base/text/format.ts';
import { attentionSettings } from '#core/game/economy/settings.ts';
import type { Clock } from '#core/game/lab/curves.ts';
import { readWorld } from '#core/game/progression/campaign.ts';
import { Button, IconButton, Segmented } from '#renderer/base/controls/buttons.tsx';
import { Checkbox, Select } from '#renderer/base/controls/fields.tsx';
import { AddressLink, Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { SlotPicker } from '#renderer/parts/preview/pickers.tsx';
import { pickPolicy, pickSlot } from '#renderer/parts/preview/store.ts';
import { messages } from './messages.ts';
import { choose, HORIZONS, type Horizon, useChoices, usePlayers, useSlot } from './store.ts';

const [HOUR, DAY] = [3600, 86_400];
const SPANS = [300, 1800, 4 * HOUR, DAY, 7 * DAY, 30 * DAY];
const RUN_COUNTS = [20, 100, 500];
const CLOCKS = (['playSeconds', 'seconds'] as const).map((value) => ({ value, label: messages[value] }));

/** Which policies are overlaid. The last one cannot be switched off. */
export function PlayerToggles() {
  const { all, keys } = usePlayers();
  const toggle = (key: string) => {
    const policies = keys.includes(key) ? keys.filter((each) => each !== key) : [...keys, key];
    if (policies.length > 0) choose({ policies });
  };
  return (
    <fieldset className="row wrap lab-players" aria-label={t(messages.playersShown)}>
      {all.map(({ key, label, color }) => (
        <Button key={key} variant="quiet" aria-pressed={keys.includes(key)} onClick={() => toggle(key)}>
          <span className="chart-swatch" style={{ background: color }} />
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

/** The one policy that the detailed charts follow. */
export function FocusChoice() {
  const { shown, focus } = usePlayers();
  const options = shown.map(({ key, label }) => ({ value: key, label }));
  return <Select label={messages.focus} options={options} value={focus?.key ?? ''} onChange={pickPolicy} />;
}

export function OverlayChoice() {
  const isOverlaid = useChoices((choices) => choices.isOverlaid);
  if (usePlayers().shown.length < 2) return null;
  return <Checkbox label={messages.overlay} checked={isOverlaid} onChange={(value) => choose({ isOverlaid: value })} />;
}

export function HorizonChoice() {
  const horizon = useChoices((choices) => choices.horizon);
  const options = HORIZONS.map((value) => ({ value, label: messages[`${value}Horizon`] }));
  return (
    <Select<Horizon>
      label={messages.horizon}
      options={options}
      value={horizon}
      onChange={(value) => choose({ horizon: value })}
    />
  );
}

export function ClockChoice() {
  const clock = useChoices((choices) => choices.clock);
  return (
    <Segmented<Clock>
      label={messages.clock}
      options={CLOCKS}
      value={clock}
      onChange={(value) => choose({ clock: value })}
    />
  );
}

export function RunsChoice() {
  const runs = useChoices((choices) => choices.runs);
  const options = [
    { value: '0', label: messages.averageLuck },
    ...RUN_COUNTS.map((count) => ({ value: String(count), label: messages.seededRuns({ count }) })),
  ];
  return (
    <Select
      label={messages.luck}
      options={options}
      value={String(runs)}
      onChange={(value) => choose({ runs: Number(value) })}
    />
  );
}

/** Says why the bands have no width. */
export function NoChanceNotice() {
  const runs = useChoices((choices) => choices.runs);
  const hasVips = useResolver().value(attentionSettings, '', 'vipPaySeconds') !== 0;
  if (runs === 0 || hasVips) return null;
  return (
    <Notice>
      {t(messages.noChance)} <AddressLink address="settings.vipPaySeconds">{t(messages.vipSettings)}</AddressLink>
    </Notice>
  );
}

export function SlotChoice() {
  const { slot, concerned } = useSlot();
  const { slots, slotsByKey } = readWorld(useResolver());
  if (slots.length < 2) return null;
  const order = slotsByKey.get(slot)?.order ?? 0;
  const [previous, next] = [slots[order - 1], slots[order + 1]];
  return (
    <span className="row lab-slot-choice">
      <IconButton
        icon={ChevronLeft}
        label={messages.previousSlot}
        disabled={!previous}
        onClick={() => previous && pickSlot(previous.key)}
      />
      <SlotPicker slot={slot} concerned={concerned} />
      <IconButton
        icon={ChevronRight}
        label={messages.nextSlot}
        disabled={!next}
        onClick={() => next && pickSlot(next.key)}
      />
    </span>
  );
}

/** How long an endless slot is played. */
export function SpanChoice({ seconds, onChange }: { seconds: number | undefined; onChange?(seconds: number): void }) {
  if (seconds === undefined) return null;
  const options = [...new Set([...SPANS, seconds])]
    .sort((a, b) => a - b)
    .map((span) => ({ value: String(span), label: messages.firstSpan({ time: formatDuration(span) }) }));
  const change = onChange ?? ((endlessSeconds: number) => choose({ endlessSeconds }));
  return (
    <Select
      label={messages.span}
      options={options}
      value={String(seconds)}
      onChange={(value) => change(Number(value))}
    />
  );
}

export function LogTimeChoice() {
  return (
    <Checkbox label={messages.logTime} checked={useSlot().isLogTime} onChange={(isLogTime) => choose({ isLogTime })} />
  );
}
