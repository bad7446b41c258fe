import { Trash2 } from 'lucide-react';
import { type ComponentProps, useEffect, useRef, useState } from 'react';
import { formatDuration, formatNumber } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { DAY_SECONDS } from '#core/game/economy/policy-tables.ts';
import { kindOf, setTrigger, type Trigger, triggerAt } from '#core/game/progression/gate-edits.ts';
import { listStops, type PlacedGate } from '#core/game/progression/gates.ts';
import { IconButton } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { Picker, type PickerOption } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { passHistoryKeys } from '#renderer/base/state/history-keys.ts';
import { select, useLocation, useSelection } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { readCellState, typeIntoCell } from '#renderer/parts/field/cell-state.ts';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
import { describeStop } from './describe.ts';
import { messages } from './messages.ts';

/** A cell as one line of text, which becomes an edit on Enter or on leaving it. Escape takes it back. */
function CellText({ gate, column, ...rest }: ComponentProps<'input'> & { gate: string; column: string }) {
  const state = readCellState(useResolver(), { table: 'gates', key: gate, column });
  const [typed, setTyped] = useState<string>();
  if (!state) return null;
  const commit = () => {
    if (typed !== undefined && typed !== state.text) typeIntoCell(state, typed);
    setTyped(undefined);
  };
  return (
    <input
      className="input"
      value={typed ?? state.text}
      aria-invalid={state.cell.fault !== undefined}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={({ key, nativeEvent }) => {
        if (key === 'Enter' && !nativeEvent.isComposing) commit();
        if (key === 'Escape') setTyped(undefined);
        if (typed === undefined) passHistoryKeys(nativeEvent);
      }}
      {...rest}
    />
  );
}

interface GateRowProps {
  gate: PlacedGate;
  playSeconds: number | undefined;
  /** With time away, for a player who leaves. */
  clockSeconds: number | undefined;
  slotOptions: readonly PickerOption[];
}

export function GateRow({ gate, playSeconds, clockSeconds = 0, slotOptions }: GateRowProps) {
  const resolver = useResolver();
  const { key, name, stop, trigger } = gate;
  const address = addressOf('gates', key);
  const [problem] = useProblemsWithin(address);
  const isSelected = `${useSelection()}.`.startsWith(`${address}.`);
  const row = useRef<HTMLTableSectionElement>(null);
  const reveals = useLocation((location) => location.reveals);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a jump from elsewhere scrolls, not a click
  useEffect(() => {
    if (isSelected) row.current?.scrollIntoView({ block: 'nearest' });
  }, [reveals]);

  const [slot, level] = ['slot', 'playerLevel'].map(
    (column) => resolver.cell('gates', key, column)?.value ?? undefined,
  );
  const kind = trigger ? kindOf(gate) : slot === undefined && level !== undefined ? 'playerLevel' : 'slot';
  const label = messages.changeGate({ gate: name });
  const move = (to: Trigger | undefined) => to && edit(label, (project) => setTrigger(project, key, to));
  const switchKind = (to: typeof kind) => {
    const stops = listStops(resolver);
    move(
      triggerAt(stop, to) ??
        triggerAt(
          stops.findLast((each) => triggerAt(each, to)),
          to,
        ),
    );
  };

  return (
    <tbody ref={row} className={isSelected ? 'selected' : ''} aria-label={name} onFocus={() => select(address)}>
      <tr>
        <td>
          <CellText gate={key} column="name" placeholder={key} aria-label={t(messages.feature)} />
        </td>
        <td>
          <Select
            label={messages.unlocksAt}
            options={[
              { value: 'slot', label: messages.atSlot },
              { value: 'playerLevel', label: messages.atLevel },
            ]}
            value={kind}
            onChange={switchKind}
          />
        </td>
        <td>
          {kind === 'slot' ? (
            <Picker
              label={messages.atSlot}
              options={slotOptions}
              value={slot === undefined ? undefined : String(slot)}
              onChange={(picked) => move({ slot: picked })}
            />
          ) : (
            <div className="row">
              <CellText gate={key} column="playerLevel" className="input number" aria-label={t(messages.atLevel)} />
              {stop && <span className="muted clip">{t(describeStop(resolver, stop))}</span>}
            </div>
          )}
        </td>
        <td className="number">{stop?.slot?.id ?? '–'}</td>
        <td className="number">{stop?.playerLevel === undefined ? '–' : formatNumber(Math.floor(stop.playerLevel))}</td>
        <td className="number">
          {!stop ? (
            <span className="badge warning">{t(messages.never)}</span>
          ) : playSeconds === undefined ? (
            '–'
          ) : (
            <>
              {t(formatDuration(playSeconds))}
              {clockSeconds > playSeconds + 1 && (
                <div className="muted">{t(messages.onDay({ day: Math.floor(clockSeconds / DAY_SECONDS) + 1 }))}</div>
              )}
            </>
          )}
        </td>
        <td>
          <IconButton
            icon={Trash2}
            label={messages.deleteGate({ gate: name })}
            onClick={() => deleteRows('gates', [key])}
          />
        </td>
      </tr>
      {problem && (
        <tr>
          <td colSpan={7} className={`${problem.severity}-text`}>
            {t(problem.message)}
          </td>
        </tr>
      )}
    </tbody>
  );
}
