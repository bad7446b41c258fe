import { ArrowRight, Coins, Crown } from 'lucide-react';
import { useMemo, useRef } from 'react';
import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';
import { centreOf, POP_SECONDS, type Pop, Scene } from './scene.tsx';
import { nameOf, type Session } from './session.ts';
import { buildStage, type Position } from './stage.ts';

function OfflineBag({ session }: { session: Session }) {
  const { paid, dropped } = session.game.offlineEarnings(session.awaySeconds);
  return (
    <div className="card play-card">
      <strong>{t(messages.welcomeBack({ time: formatDuration(session.awaySeconds) }))}</strong>
      {dropped > 0 && <p className="muted">{t(messages.dropped({ amount: formatAmount(dropped) }))}</p>}
      <Button variant="primary" icon={Coins} onClick={() => session.collect()}>
        {t(messages.collect({ amount: formatAmount(paid) }))}
      </Button>
    </div>
  );
}

function Completion({ session }: { session: Session }) {
  const { pack, game } = session;
  const moveOn = () => {
    for (const gate of session.moveOn()) notify(messages.unlocked({ name: nameOf(pack, 'gates', gate) }));
  };
  return (
    <div className="card play-card">
      <strong>{t(messages.complete({ name: nameOf(pack, 'slots', game.slot.key) }))}</strong>
      {game.isCityComplete && (
        <p className="muted">{t(messages.cityComplete({ city: nameOf(pack, 'cities', game.slot.city) }))}</p>
      )}
      {game.nextSlot && (
        <Button variant="primary" icon={ArrowRight} onClick={moveOn}>
          {t(messages.moveOn({ name: nameOf(pack, 'slots', game.nextSlot.key) }))}
        </Button>
      )}
    </div>
  );
}

/** Whatever stops play until the player has answered it. */
export function SceneCard({ session }: { session: Session }) {
  if (session.awaySeconds > 0) return <OfflineBag session={session} />;
  return session.game.isSlotComplete && <Completion session={session} />;
}

/** The restaurant, which is one big button, and whatever waits for the player on top of it. */
export function FloorView({ session }: { session: Session }) {
  const { pack, game } = session;
  const { stations, slot } = game;
  const stage = useMemo(() => buildStage(pack, slot.layout, stations.length), [pack, slot.layout, stations.length]);
  const { current: effects } = useRef({ pops: [] as Pop[], count: 0 });
  effects.pops = effects.pops.filter(({ wallSeconds }) => session.wallSeconds - wallSeconds < POP_SECONDS);
  const showCoins = (at: Position, coins: number) =>
    effects.pops.push({ id: effects.count++, at, words: `+${formatAmount(coins)}`, wallSeconds: session.wallSeconds });

  const serveVip = () => showCoins(stage.queueAt(-1), session.serveVip());
  const tap = () => {
    session.tap();
    if (session.isVipWaiting) return serveVip();
    const open = stations.filter(({ level }) => level > 0);
    const station = open[effects.count % open.length];
    const pad = station && stage.pads[stations.indexOf(station)];
    return pad && showCoins(centreOf(pad), station.price);
  };
  return (
    <div className="play-floor">
      <button type="button" className="play-tap" aria-label={t(messages.tap)} onClick={tap}>
        <Scene session={session} stage={stage} pops={effects.pops} />
      </button>
      <p className="play-hint muted">{t(game.attention.attended ? messages.attended : messages.tapHint)}</p>
      {session.isVipWaiting && (
        <Button className="play-serve" icon={Crown} onClick={serveVip}>
          {t(messages.serveVip)}
        </Button>
      )}
      <SceneCard session={session} />
    </div>
  );
}
