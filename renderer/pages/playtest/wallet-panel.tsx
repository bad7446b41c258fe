import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { joinTexts, verbatim } from '#core/base/text/text.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { GIFT_TABLES } from '#core/game/wallets/tables.ts';
import { listRoute } from '#core/runtime/event-pack.ts';
import { hasWallet } from '#core/runtime/wallet-pack.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { runJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { incomeCurveJob } from '#renderer/parts/preview/preview.job.ts';
import { messages } from './messages.ts';
import { PriceButton } from './price-button.tsx';
import { findShutGate } from './purse.ts';
import { nameOf, type Session } from './session.ts';

async function takeWallet(session: Session, policy: string): Promise<void> {
  const slot = session.campaign.slot.key;
  const { carry } = await runJob(incomeCurveJob, { slot, policy });
  if (carry.wallet && session.campaign.slot.key === slot) session.startWith(carry.wallet);
}

/** The balances, what has just come, and the ways to more that a game's own screens would offer. */
export function WalletPanel({ session }: { session: Session }) {
  const { pack, game, player, purse } = session;
  if (!hasWallet(pack)) return null;
  const { wallet } = game;
  const ways = [
    { trigger: 'advert', label: messages.watchAdvert, act: () => wallet.watchAdverts() },
    { trigger: 'dollar', label: messages.payDollar, act: () => wallet.payDollars(1) },
  ].flatMap((way) => {
    const gate = findShutGate(pack, game, way.trigger);
    return gate === undefined ? [] : { ...way, gate };
  });
  const shutGates = [...new Set(ways.flatMap(({ gate }) => gate ?? []))];
  const isLaterSlot = !session.occurrence && game.slot.key !== listRoute(pack)[0]?.key;
  return (
    <section className="play-panel card" aria-label={t(messages.wallet)}>
      <ul>
        {Object.entries(wallet.balances).map(([key, balance]) => (
          <li key={key} className="row">
            <span className="clip grow">{nameOf(pack, 'currencies', key)}</span>
            <strong className="number">{formatAmount(balance, 4)}</strong>
          </li>
        ))}
        {Object.entries(wallet.boosts).map(([key, seconds]) => (
          <li key={`boost ${key}`} className="row good-text">
            <span className="clip grow">{nameOf(pack, 'items', key)}</span>
            {t(messages.timeLeft({ time: formatDuration(Math.ceil(seconds)) }))}
          </li>
        ))}
      </ul>
      <p className="play-gains muted clip">
        {purse.gains
          .map(({ kind, key, amount }) => `+${formatAmount(amount)} ${nameOf(pack, GIFT_TABLES[kind], key)}`)
          .join(' · ')}
      </p>
      <div className="row wrap">
        {ways.map(({ trigger, label, act, gate }) => (
          <Button key={trigger} onClick={act} disabled={gate !== null}>
            {t(label)}
          </Button>
        ))}
      </div>
      {shutGates.length > 0 && (
        <p className="muted">
          {t(messages.notOpenYet({ names: joinTexts(shutGates.map((gate) => verbatim(nameOf(pack, 'gates', gate)))) }))}
        </p>
      )}
      {player && isLaterSlot && (
        <Button variant="link" onClick={() => takeWallet(session, player.key).catch(reportError)}>
          {t(messages.takeWallet({ name: nameOfRow(getResolver(), 'policies', player.key) }))}
        </Button>
      )}
    </section>
  );
}

/** What the currencies buy, and the perks that can only be won. */
export function WalletShop({ session }: { session: Session }) {
  const { pack, game } = session;
  const { offers, balances, perks } = game.wallet;
  const isOffered = (perk: string) => offers.some(({ kind, key }) => kind === 'perk' && key === perk);
  const others = Object.entries(perks).filter(([key, level]) => level > 0 && !isOffered(key));
  if (offers.length + others.length === 0) return null;
  return (
    <>
      <h2>{t(messages.perksAndChests)}</h2>
      <ul>
        {offers.map((offer) => {
          const { kind, key, currency, cost } = offer;
          const name = nameOf(pack, GIFT_TABLES[kind], key);
          return (
            <li key={`${kind} ${key}`} className="play-row row">
              <span className="clip grow">{name}</span>
              <span className="muted">{kind === 'perk' && perks[key] ? `×${perks[key]}` : ''}</span>
              <PriceButton
                action={nameOf(pack, 'currencies', currency)}
                {...{ name, cost }}
                held={balances[currency] ?? 0}
                onBuy={() => game.wallet.buy(offer)}
              />
            </li>
          );
        })}
        {others.map(([key, level]) => (
          <li key={key} className="play-row row">
            <span className="clip grow">{nameOf(pack, 'perks', key)}</span>
            <span className="muted">×{level}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
