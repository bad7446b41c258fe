import './clicker.css';
import { Crown, Pointer } from 'lucide-react';
import type { CSSProperties } from 'react';
import { formatAmount } from '#core/base/text/format.ts';
import { findTapPay } from '#core/runtime/income.ts';
import type { Offer } from '#core/runtime/index.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { manyColor } from '#renderer/base/charts/chart-types.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { clickerMessages as messages } from './clicker-messages.ts';
import { SceneCard } from './floor-view.tsx';
import { listManagers } from './managers.ts';
import { messages as playMessages } from './messages.ts';
import { nameOf, type Session } from './session.ts';
import { BuyButton } from './shop.tsx';

/** A quicker cycle is drawn as a full bar, which would otherwise only flicker. */
const LEAST_DRAWN_SECONDS = 0.4;

interface GeneratorProps {
  session: Session;
  restaurant: Restaurant;
  index: number;
  offers: readonly Offer[];
}

function Generator({ session, restaurant, index, offers }: GeneratorProps) {
  const { economy, level: count, rate, price, cycleSeconds, isAutomated } = restaurant.stationAt(index);
  const name = nameOf(session.pack, 'dishes', economy.dish);
  const next = offers.find(({ kind, key }) => kind !== 'upgrade' && key === economy.key);
  const managers = listManagers(restaurant.economy.template);
  const manager = offers.find(({ kind, key }) => kind === 'upgrade' && managers.get(key) === index);
  const milestone = Math.min(
    ...restaurant.economy.template.modifiers.flatMap(({ condition: { kind, subject, threshold } }) =>
      threshold > count && (kind === 'everyStationLevel' || (kind === 'stationLevel' && subject === index))
        ? threshold
        : [],
    ),
  );
  const isRunning = count > 0 && (isAutomated || session.game.attention.attended);
  const isQuick = cycleSeconds < LEAST_DRAWN_SECONDS * session.speed;
  const done = !isRunning ? 0 : isQuick ? 1 : (session.seconds / cycleSeconds) % 1;
  const buyMost = () => {
    while (session.buy({ kind: 'level', key: economy.key }));
  };
  return (
    <li
      className="play-row play-generator"
      style={{ '--own': manyColor(index), '--done': `${done * 100}%` } as CSSProperties}
    >
      <div className="row play-heading">
        <strong className="clip">{name}</strong>
        {count > 0 && (
          <>
            <span className="play-count">
              {t(Number.isFinite(milestone) ? messages.towards({ count, milestone }) : messages.owned({ count }))}
            </span>
            <span className="muted">
              {t(isRunning ? messages.rate({ amount: formatAmount(rate * price) }) : messages.waiting)}
            </span>
          </>
        )}
      </div>
      <div className="row">
        {next && <BuyButton session={session} offer={next} name={name} label={messages.buy} />}
        {next?.kind === 'level' && (
          <Button aria-label={t(messages.buyMost({ name }))} onClick={buyMost}>
            {t(playMessages.most)}
          </Button>
        )}
        {manager && <BuyButton session={session} offer={manager} name={name} label={messages.hire} />}
      </div>
    </li>
  );
}

/** A clicker has no floor to draw: it is something to tap, and its generators. */
export function ClickerView({ session }: { session: Session }) {
  const { game, restaurant } = session;
  const { offers } = game;
  const pay = findTapPay(restaurant, game.flow.income);
  return (
    <div className="play-floor play-clicker">
      <div className="play-tapping">
        <button type="button" className="play-coin" aria-label={t(messages.tap)} onClick={() => session.tapCoin()}>
          <Pointer size={28} aria-hidden />
          {pay > 0 ? `+${formatAmount(pay)}` : t(messages.tap)}
        </button>
        {restaurant.stations.some(({ level, isAutomated }) => level > 0 && !isAutomated) && (
          <p className="field-hint">{t(messages.tapHint)}</p>
        )}
        {session.isVipWaiting && (
          <Button icon={Crown} onClick={() => session.serveVip()}>
            {t(playMessages.serveVip)}
          </Button>
        )}
      </div>
      <ul className="play-generators scroll" aria-label={t(messages.generators)}>
        {restaurant.stations.map(({ economy }, index) => (
          <Generator key={economy.key} {...{ session, restaurant, index, offers }} />
        ))}
      </ul>
      <SceneCard session={session} />
    </div>
  );
}
