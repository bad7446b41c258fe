// biome-ignore-all lint/a11y/useSemanticElements: rounds flow side by side, which a table's rows cannot
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its cell by aria-activedescendant

import { CalendarClock, Flag, GraduationCap, Plus } from 'lucide-react';
import {
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
  type RefObject,
  startTransition,
  useEffect,
  useRef,
  useState,
} from 'react';
import { addressOf } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import {
  type Campaign,
  type CampaignCity,
  type CampaignSlot,
  groupRounds,
  type Round as RoundCities,
} from '#core/game/progression/campaign.ts';
import type { MapSpot } from '#core/game/progression/map-spots.ts';
import { CommandContextMenu } from '#renderer/base/commands/menus.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { runCommand } from '#renderer/base/state/command.ts';
import { useLocation } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { dragOver, drop, endDrag, findSpot, startDrag, useDrop } from './drag.ts';
import { handleMapKey } from './keys.ts';
import { messages } from './messages.ts';
import { listSelected, selectAll, selectSpots, stretchTo, toggleSpot, useMapSelection } from './selection.ts';

/** How one slot is drawn. */
export interface SlotLook {
  readonly label: string;
  readonly description: string;
  readonly style: CSSProperties | undefined;
  readonly severity: string | undefined;
  readonly hasGate: boolean;
}

const CURSOR_ID = 'map-cursor';
/** In a larger campaign, rounds and cities are drawn only while they are in view. */
const MOST_SLOTS_DRAWN = 800;

function handleClick(event: MouseEvent): void {
  const spot = findSpot(event.target);
  if (!spot) return;
  if (event.shiftKey) stretchTo(spot);
  else if (event.ctrlKey || event.metaKey) toggleSpot(spot);
  else selectSpots(spot);
  if ((event.target as Element).closest('.map-add')) runCommand('map-add-slot');
}

function selectUnderMenu(event: MouseEvent): void {
  const spot = findSpot(event.target);
  if (spot) selectSpots(spot, listSelected(spot.table).includes(spot.key) ? listSelected(spot.table) : undefined);
}

interface MapGridProps {
  campaign: Campaign;
  lookOf(slot: CampaignSlot): SlotLook;
  className: string;
}

/** The fewest columns that keep the rounds to two rows, so that four stand two and two, and not three and one. */
const countAbreast = (rounds: number) => Math.max(Math.min(rounds, 2), Math.ceil(rounds / 2));

/** A round's heading names its skin, so "Paris (snow)" under it need not. */
const nameBriefly = ({ name, skin }: CampaignCity) =>
  name.endsWith(` (${skin})`) ? name.slice(0, -skin.length - 3) : name;

export function MapGrid({ campaign, lookOf, className }: MapGridProps) {
  const grid = useRef<HTMLDivElement>(null);
  const cursor = useMapSelection((selection) => selection.cursor);
  const reveals = useLocation((location) => location.reveals);
  const cursorSlot = cursor?.table === 'slots' ? campaign.slotsByKey.get(cursor.key) : undefined;
  const cursorCity = cursor?.table === 'cities' ? cursor.key : cursorSlot?.city;
  const isLazy = campaign.slots.length > MOST_SLOTS_DRAWN;
  const rounds = groupRounds(campaign);
  const mostSlots = campaign.cities.reduce((most, { slots }) => Math.max(most, slots.length), 1);

  useEffect(() => {
    // On a map that has just opened, the cells learn of the cursor a moment after the grid does.
    const frame = requestAnimationFrame(() =>
      document.getElementById(CURSOR_ID)?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [cursor, cursorSlot?.order]);
  useEffect(() => {
    grid.current?.focus({ preventScroll: true });
  }, [reveals]);

  return (
    <CommandContextMenu menu="map">
      <div
        ref={grid}
        role="grid"
        tabIndex={0}
        className={`map-grid ${className}`}
        style={{ '--positions': mostSlots, '--most-abreast': countAbreast(rounds.length) } as CSSProperties}
        aria-label={t(messages.worldMap)}
        aria-multiselectable
        aria-activedescendant={cursor && CURSOR_ID}
        onKeyDown={handleMapKey}
        onClick={handleClick}
        onDoubleClick={({ target }) => {
          const spot = findSpot(target);
          if (spot) runCommand(spot.table === 'slots' ? 'map-open' : 'map-edit-city');
        }}
        onContextMenuCapture={selectUnderMenu}
        onDragStart={(event) => startDrag(event, findSpot(event.target))}
        onDragOver={dragOver}
        onDrop={drop}
        onDragEnd={endDrag}
      >
        {rounds.map(({ round, event, cities }) => (
          <Round
            key={cities[0]?.key}
            rows={cities.length}
            isLazy={isLazy}
            hasCursor={cities.some(({ key }) => key === cursorCity)}
          >
            <RoundHead round={round} event={event} cities={cities} positions={mostSlots} />
            {cities.map((city) => (
              <CityRow
                key={city.key}
                city={city}
                lookOf={lookOf}
                kin={cursorSlot?.template}
                isLazy={isLazy}
                hasCursor={city.key === cursorCity}
              />
            ))}
          </Round>
        ))}
      </div>
    </CommandContextMenu>
  );
}

interface LazyProps {
  isLazy: boolean;
  /** What holds the cursor is always drawn, so that the keys can scroll to it. */
  hasCursor: boolean;
}

function Round({ rows, isLazy, hasCursor, children }: LazyProps & { rows: number; children: ReactNode }) {
  const round = useRef<HTMLDivElement>(null);
  const isDrawn = useIsInView(round, isLazy) || !isLazy || hasCursor;
  return (
    <div
      ref={round}
      role={isDrawn ? 'rowgroup' : 'none'}
      className="map-round"
      style={{ '--rows': rows } as CSSProperties}
    >
      {isDrawn && children}
    </div>
  );
}

function RoundHead({ round, event, cities, positions }: RoundCities & { positions: number }) {
  const resolver = useResolver();
  const skins = [...new Set(cities.flatMap(({ skin }) => skin || []))].join(', ');
  const selectColumn = (position: number) =>
    selectAll(
      position === 0 ? 'cities' : 'slots',
      cities.flatMap((city) => (position === 0 ? city.key : (city.slots[position - 1]?.key ?? []))),
    );
  return (
    <div role="row" className="map-row map-head">
      {Array.from({ length: positions + 1 }, (_, position) => position).map((position) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: Shift and the arrow keys select the same
        <div key={position} role="columnheader" className="clip" onClick={() => selectColumn(position)}>
          {position ||
            (event === undefined ? (
              <>
                <strong>{t(messages.round({ round }))}</strong> {skins}
              </>
            ) : (
              <strong title={`${t(messages.event)} · ${nameOfRow(resolver, 'events', event)}`}>
                <CalendarClock size={11} role="img" aria-label={t(messages.event)} />{' '}
                {nameOfRow(resolver, 'events', event)}
              </strong>
            ))}
        </div>
      ))}
    </div>
  );
}

function useDropSide({ table, key }: MapSpot) {
  return useDrop((target) => (target?.table === table && target.key === key ? target.side : undefined));
}

function useSpotState({ table, key }: MapSpot) {
  const isHere = (spot: MapSpot | undefined) => spot?.table === table && spot.key === key;
  return {
    id: useMapSelection(({ cursor }) => (isHere(cursor) ? CURSOR_ID : undefined)),
    isSelected: useMapSelection(({ cursor, keys }) => cursor?.table === table && keys.has(key)),
  };
}

interface CityRowProps extends LazyProps, Pick<MapGridProps, 'lookOf'> {
  city: CampaignCity;
  /** The template of the slot under the cursor. */
  kin: string | undefined;
}

function CityRow({ city, lookOf, kin, isLazy, hasCursor }: CityRowProps) {
  const row = useRef<HTMLDivElement>(null);
  const isInView = useIsInView(row, isLazy);
  return (
    <div
      ref={row}
      role="row"
      className="map-row"
      data-city={city.key}
      data-drop={useDropSide({ table: 'cities', key: city.key })}
    >
      {isLazy && !isInView && !hasCursor ? (
        <div role="rowheader" className="map-city">
          {nameBriefly(city)}
        </div>
      ) : (
        <CityCells {...{ city, lookOf, kin }} />
      )}
    </div>
  );
}

function useIsInView(element: RefObject<HTMLElement | null>, isWatched: boolean): boolean {
  const [isInView, setIsInView] = useState(false);
  useEffect(() => {
    if (!isWatched || !element.current) return;
    const root = element.current.closest('.map-grid');
    const observer = new IntersectionObserver(
      (entries) => startTransition(() => setIsInView(entries.at(-1)?.isIntersecting ?? false)),
      { root, rootMargin: '200px' },
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, isWatched]);
  return isInView;
}

function CityCells({ city, lookOf, kin }: Omit<CityRowProps, keyof LazyProps>) {
  const { id, isSelected } = useSpotState({ table: 'cities', key: city.key });
  const [problem] = useProblemsWithin(addressOf('cities', city.key));
  return (
    <>
      <div
        id={id}
        role="rowheader"
        className="map-city"
        aria-selected={isSelected}
        data-severity={problem?.severity}
        title={[city.name, problem && t(problem.message)].filter(Boolean).join('\n')}
        draggable
      >
        <span className="clip">{nameBriefly(city)}</span>
        {city.tutorial && <GraduationCap size={12} aria-label={t(messages.tutorial)} />}
      </div>
      {city.slots.map((slot) => (
        <SlotCell key={slot.order} slot={slot} look={lookOf(slot)} isKin={!!kin && slot.template === kin} />
      ))}
      <div className="map-add" title={t(messages.addSlot)} aria-hidden>
        <Plus size={12} />
      </div>
    </>
  );
}

function SlotCell({ slot, look, isKin }: { slot: CampaignSlot; look: SlotLook; isKin: boolean }) {
  const { id, isSelected } = useSpotState({ table: 'slots', key: slot.key });
  const dropSide = useDropSide({ table: 'slots', key: slot.key });
  const isCarried = useMapSelection(({ carried }) => carried.has(slot.key));
  return (
    <div
      id={id}
      role="gridcell"
      className={`map-slot ${look.style ? 'painted' : ''} ${isKin ? 'kin' : ''} ${isCarried ? 'carried' : ''}`}
      style={look.style}
      aria-selected={isSelected}
      aria-label={look.description}
      title={look.description}
      data-slot={slot.key}
      data-severity={look.severity}
      data-drop={dropSide}
      draggable
    >
      <span>{look.label}</span>
      {look.hasGate && <Flag size={8} aria-hidden />}
    </div>
  );
}
