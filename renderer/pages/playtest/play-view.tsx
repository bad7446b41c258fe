import { Moon, RotateCcw } from 'lucide-react';
import { memo, useEffect, useMemo, useReducer, useRef } from 'react';
import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Pack } from '#core/runtime/index.ts';
import { Button, IconButton, Segmented } from '#renderer/base/controls/buttons.tsx';
import { Checkbox, Select } from '#renderer/base/controls/fields.tsx';
import { Stat } from '#renderer/base/controls/layout.tsx';
import { Picker } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useIsPlainClicker, useUnused } from '#renderer/base/state/unused.ts';
import { pickPolicy, usePolicy } from '#renderer/parts/preview/store.ts';
import { ClickerView } from './clicker-view.tsx';
import { EventPanel } from './event-panel.tsx';
import { FloorView } from './floor-view.tsx';
import { IncomeRace } from './income-race.tsx';
import { messages } from './messages.ts';
import { listFollowedPlayers } from './players.ts';
import { ResetButtons } from './reset-buttons.tsx';
import { nameOf, type Session } from './session.ts';
import { Shop } from './shop.tsx';
import { WalletPanel } from './wallet-panel.tsx';

const SPEEDS = [0, 1, 10, 100, 1000].map((speed) => ({
  value: String(speed),
  label: speed ? `${speed}×` : messages.pause,
}));
const AWAY_HOURS = [1, 8, 24];
const FRAME_MS = 30;
/** A hidden window gets no frames, and that is no absence. */
const MAX_FRAME_MS = 250;

function useFrames(session: Session): () => void {
  const [, draw] = useReducer((frames: number) => frames + 1, 0);
  useEffect(() => {
    let lastMs = performance.now();
    let request = requestAnimationFrame(function onFrame(nowMs) {
      request = requestAnimationFrame(onFrame);
      if (nowMs - lastMs < FRAME_MS) return;
      session.tick(Math.min(nowMs - lastMs, MAX_FRAME_MS) / 1000);
      lastMs = nowMs;
      draw();
    });
    return () => cancelAnimationFrame(request);
  }, [session]);
  return draw;
}

/** A copy of the samples that changes twice a second, since a chart is too dear to draw in every frame. */
function useSlowSamples({ samples, wallSeconds }: Session) {
  const beat = Math.floor(wallSeconds * 2);
  const kept = useRef({ beat, samples: [...samples] });
  if (kept.current.beat !== beat) kept.current = { beat, samples: [...samples] };
  return kept.current.samples;
}

const SlotPicker = memo(({ session, pack, id }: { session: Session; pack: Pack; id: number }) => {
  const options = useMemo(
    () =>
      pack.rows('slots').map((slot) => ({
        value: String(slot.id),
        label: `${slot.id} · ${nameOf(pack, 'slots', slot.key)}`,
        hint: nameOf(pack, 'cities', String(slot.city)),
      })),
    [pack],
  );
  return (
    <Picker
      label={messages.restaurant}
      options={options}
      value={String(id)}
      onChange={(picked) => session.startAt(Number(picked))}
    />
  );
});

export function PlayView({ session }: { session: Session }) {
  const draw = useFrames(session);
  const samples = useSlowSamples(session);
  const { game } = session;
  const resolver = useResolver();
  const isClicker = useIsPlainClicker();
  const isOnePlace = useUnused().places.includes('slots');
  const chosen = usePolicy();
  const players = listFollowedPlayers(resolver);
  const player = players.find(({ key }) => key === chosen) ?? players[0];
  useEffect(() => {
    if (player && session.buysItself && player.key !== session.player?.key) session.playAs(player);
    session.player = player;
  }, [session, player]);
  const change = (settings: Partial<Pick<Session, 'speed' | 'tapsItself' | 'buysItself' | 'awaySeconds'>>) => {
    Object.assign(session, settings);
    draw();
  };
  return (
    <div className="play">
      <div className="play-bar row wrap">
        <div className="row">
          {!isOnePlace && <SlotPicker session={session} pack={session.pack} id={game.slot.id} />}
          <IconButton icon={RotateCcw} label={messages.restart} onClick={() => session.startAt(game.slot.id)} />
        </div>
        <Segmented
          label={messages.speed}
          options={SPEEDS}
          value={String(session.speed)}
          onChange={(speed) => change({ speed: Number(speed) })}
        />
        <div className="row">
          <Moon size={14} aria-hidden />
          <span className="muted">{t(messages.goAway)}</span>
          {AWAY_HOURS.map((hours) => (
            <Button key={hours} onClick={() => change({ awaySeconds: session.awaySeconds + hours * 3600 })}>
              {t(messages.hours({ hours }))}
            </Button>
          ))}
        </div>
        <Checkbox
          label={messages.autoTap}
          checked={session.tapsItself}
          onChange={(tapsItself) => change({ tapsItself })}
        />
        {player && (
          <div className="row">
            <Checkbox
              label={messages.autoBuy}
              checked={session.buysItself}
              onChange={(buysItself) => {
                if (buysItself) session.playAs(player);
                change({ buysItself });
              }}
            />
            <Select
              label={messages.player}
              options={players.map(({ key }) => ({ value: key, label: nameOfRow(resolver, 'policies', key) }))}
              value={player.key}
              onChange={pickPolicy}
            />
          </div>
        )}
      </div>
      <div className="play-main">
        {isClicker ? <ClickerView session={session} /> : <FloorView session={session} />}
        <IncomeRace slot={game.slot.key} policy={player?.key} samples={samples} />
      </div>
      <div className="play-side">
        <dl className="stats">
          <Stat label={messages.coins} value={formatAmount(game.coins)} exact={game.coins} />
          <Stat label={messages.income} value={formatAmount(game.flow.income)} exact={game.flow.income} />
          <Stat label={messages.time} value={formatDuration(Math.floor(session.seconds))} />
          {!isOnePlace && <Stat label={messages.playerLevel} value={formatAmount(game.playerLevel)} />}
        </dl>
        <EventPanel session={session} />
        <WalletPanel session={session} />
        <ResetButtons session={session} />
        <Shop session={session} isClicker={isClicker} />
      </div>
    </div>
  );
}
