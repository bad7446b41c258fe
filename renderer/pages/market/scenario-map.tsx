import { Pause, Play, Ship } from 'lucide-react';
import { useEffect, useState } from 'react';
import { formatDuration, formatNumber } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { findPlaceOnLeg } from '#core/game/market/cart.ts';
import type { ScenarioResult } from '#core/game/market/play-scenario.ts';
import { tradeSettings } from '#core/game/market/settings.ts';
import { carts, markets } from '#core/game/market/tables.ts';
import { IconButton } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { goTo } from '#renderer/base/state/navigation.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { colorOfPlayer, MapBoard, MarketPin, placeAt } from './map-board.tsx';
import { messages } from './messages.ts';

/** A whole scenario plays in this long, however long it lasts. */
const PLAYBACK_SECONDS = 20;

interface Props {
  result: ScenarioResult;
  seconds: number;
  onSeek(seconds: number): void;
}

/** The markets and the carts as they are at one moment of a scenario. */
export function ScenarioMap({ result, seconds: chosen, onSeek }: Props) {
  const resolver = useResolver();
  const { durationSeconds } = result;
  // Playing redraws the map alone. The rest of the page learns the time when it stops.
  const [playing, setPlaying] = useState<number>();
  const isPlaying = playing !== undefined;
  const seconds = playing ?? chosen;
  const stopAt = (moment: number) => {
    setPlaying(undefined);
    onSeek(moment);
  };
  useEffect(() => {
    if (!isPlaying) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const elapsed = (performance.now() - last) / 1000;
      last += elapsed * 1000;
      setPlaying((at) =>
        at === undefined ? at : Math.min(durationSeconds, at + (elapsed * durationSeconds) / PLAYBACK_SECONDS),
      );
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, durationSeconds]);
  useEffect(() => {
    if (playing === durationSeconds) stopAt(durationSeconds);
  });

  const size = resolver.value(tradeSettings, '', 'mapSize') ?? tradeSettings.columns.mapSize.default;
  const travellers = result.carts.flatMap(({ key, legs }) => {
    const cart = resolver.row(carts, key);
    const leg = legs.findLast((each) => each.seconds <= seconds);
    // A cart that has not been sent out yet is inside its market.
    if (!cart || !leg || leg === legs[0]) return [];
    const state = messages[leg.state]({ cart: cart.name });
    const words = t(leg.load > 0 ? messages.carrying({ state, load: formatNumber(leg.load) }) : state);
    return { key, leg, words, color: colorOfPlayer(resolver, resolver.value(markets, cart.home, 'player') ?? '') };
  });
  const legend = [messages.emptyCart, messages.loadedCart].map((words, at) => (
    <li key={words.en}>
      <span className="trade-cart is-key" data-loaded={at === 1 || undefined} />
      {t(words)}
    </li>
  ));

  return (
    <div className="scenario-map">
      <div className="row">
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? messages.pause : messages.play}
          onClick={() => (isPlaying ? stopAt(seconds) : setPlaying(seconds >= durationSeconds ? 0 : seconds))}
        />
        <input
          className="grow"
          type="range"
          aria-label={t(messages.time)}
          aria-valuetext={t(formatDuration(seconds))}
          max={durationSeconds}
          step={durationSeconds >= 60 ? 1 : 0.1}
          value={seconds}
          onChange={(event) => stopAt(event.target.valueAsNumber)}
        />
        <span className="number scenario-clock">{t(formatDuration(Math.round(seconds)))}</span>
      </div>
      <MapBoard
        size={size}
        legend={legend}
        links={travellers.map(({ key, leg, color }) => ({ id: key, from: leg.from, to: leg.to, color }))}
      >
        {resolver.rows(markets).map((market) => (
          <MarketPin
            key={market.key}
            market={market}
            size={size}
            isDestroyed={result.destroyed.some((each) => each.market === market.key && each.seconds <= seconds)}
            onClick={() => goTo(addressOf(markets.name, market.key))}
          />
        ))}
        {travellers.map(({ key, leg, words, color }) => (
          <span
            key={key}
            className="trade-cart"
            role="img"
            aria-label={words}
            title={words}
            data-loaded={leg.load > 0 || undefined}
            data-state={leg.state}
            style={{ ...placeAt(findPlaceOnLeg(leg, seconds), size), color }}
          >
            {leg.state === 'aboard' && <Ship size={11} aria-hidden />}
          </span>
        ))}
      </MapBoard>
    </div>
  );
}
