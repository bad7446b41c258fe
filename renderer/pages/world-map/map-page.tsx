import './world-map.css';
import { Globe } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { formatDuration } from '#core/base/text/format.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { describeRow } from '#core/engine/typing/place-names.ts';
import { type CampaignSlot, readCampaign, readWorld } from '#core/game/progression/campaign.ts';
import { placeGates } from '#core/game/progression/gates.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { EmptyState, PageFrame } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getLocation, useLocation } from '#renderer/base/state/location.ts';
import { setPreference, usePreference } from '#renderer/base/state/preferences.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useProblems } from '#renderer/parts/problems/store.ts';
import { Legend } from './legend.tsx';
import { MapGrid, type SlotLook } from './map-grid.tsx';
import { messages } from './messages.ts';
import { COLOURINGS, type Colouring, findTimeScale, listSlotProblems, paintTemplate, paintTime } from './paint.ts';
import { type PlayTimes, usePlayTimes } from './play-times.ts';
import { listSelected, NO_SELECTION, useMapSelection } from './selection.ts';
import { SelectionBar } from './selection-bar.tsx';

/** Takes over a selection that was made elsewhere, keeping the map's own if that is part of it. */
function useSelectionFromElsewhere(): void {
  const reveals = useLocation((location) => location.reveals);
  useEffect(() => {
    const { table, key } = parseAddress(getLocation().selection ?? '');
    if (key === undefined || (table !== 'slots' && table !== 'cities')) useMapSelection.setState(NO_SELECTION);
    else {
      const [cursor, keys] = [{ table, key } as const, listSelected(table)];
      useMapSelection.setState({ cursor, anchor: cursor, keys: new Set(keys.includes(key) ? keys : [key]) });
    }
  }, [reveals]);
}

/** The largest unit alone, which is all that a small cell has room for. */
function formatBriefly(seconds: number): string {
  const unit = seconds < 59.5 ? 1 : seconds < 3570 ? 60 : seconds < 360_000 ? 3600 : 86_400;
  const sign = t(formatDuration(unit)).replace(/^1\s*/, '').replace('小时', '时');
  const count = seconds / unit;
  return count >= 1000 ? '∞' : `${count.toFixed(unit === 3600 && count < 9.95 ? 1 : 0)}${sign}`;
}

function useLooks(colouring: Colouring, isLarge: boolean, times: PlayTimes) {
  const resolver = useResolver();
  const within = useProblems((problems) => problems.within);
  const { secondsBySlot } = times;
  return useMemo(() => {
    const scale = findTimeScale(secondsBySlot.values());
    const gates = placeGates(resolver);
    return (slot: CampaignSlot): SlotLook => {
      const seconds = secondsBySlot.get(slot.key);
      const [problem] = listSlotProblems(resolver, within, slot);
      const opened = gates.filter(({ stop }) => stop?.slot?.key === slot.key).map(({ name }) => name);
      const name = slot.template === undefined ? '?' : slot.name;
      const lines = [
        describeRow(resolver, 'slots', slot.key),
        seconds !== undefined && t(messages.takes({ time: formatDuration(seconds) })),
        opened.length > 0 && t(messages.unlocks({ features: opened.join(', ') })),
        problem && t(problem.message),
      ];
      const styles = { template: paintTemplate(resolver, slot.template), time: paintTime(scale, seconds) };
      return {
        label: colouring === 'time' && !isLarge && seconds !== undefined ? formatBriefly(seconds) : name,
        description: lines.filter(Boolean).join('\n'),
        style: colouring === 'problems' ? undefined : styles[colouring],
        severity: problem?.severity,
        hasGate: opened.length > 0,
      };
    };
  }, [resolver, resolver.project, colouring, isLarge, secondsBySlot, within]);
}

export function MapPage() {
  const resolver = useResolver();
  const [world, campaign] = [readWorld(resolver), readCampaign(resolver)];
  const stored = usePreference<string>('mapColouring', 'template');
  const colouring = COLOURINGS.find((each) => each === stored) ?? 'template';
  const isLarge = usePreference<boolean>('mapLargeCells', false);
  const times = usePlayTimes();
  const lookOf = useLooks(colouring, isLarge, times);
  const strays = resolver.keys('slots').length - world.slots.length;
  const inEvents = world.slots.length - campaign.slots.length;
  useSelectionFromElsewhere();

  const counts = messages.counts({
    slots: campaign.slots.length,
    cities: campaign.cities.length,
    rounds: new Set(campaign.cities.map(({ round }) => round)).size,
  });
  const notes = [
    counts,
    ...(inEvents > 0 ? [messages.inEvents({ count: inEvents })] : []),
    ...(strays > 0 ? [messages.strays({ count: strays })] : []),
  ];
  return (
    <PageFrame
      title={messages.worldMap}
      description={notes.map((note) => t(note)).join(' ')}
      isFlush
      actions={['map-add-city', 'map-add-round', 'map-auto-fill'].map((id) => <CommandButton key={id} id={id} />)}
    >
      {world.cities.length === 0 ? (
        <EmptyState icon={Globe} title={messages.noCities} hint={messages.noCitiesHint}>
          <CommandButton id="map-add-city" variant="primary" />
        </EmptyState>
      ) : (
        <>
          <SelectionBar times={times} />
          <MapGrid campaign={world} lookOf={lookOf} className={`by-${colouring} ${isLarge ? 'large' : ''}`} />
          <footer className="map-foot">
            <div className="row">
              <Segmented
                label={messages.colourBy}
                options={COLOURINGS.map((value) => ({ value, label: messages[value] }))}
                value={colouring}
                onChange={(value) => setPreference('mapColouring', value)}
              />
              <Checkbox
                label={messages.largeCells}
                checked={isLarge}
                onChange={(on) => setPreference('mapLargeCells', on)}
              />
            </div>
            <Legend colouring={colouring} times={times} />
          </footer>
        </>
      )}
    </PageFrame>
  );
}
