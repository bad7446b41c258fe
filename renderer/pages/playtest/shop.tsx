import { formatAmount } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Offer, StationView } from '#core/runtime/index.ts';
import { seriesColor } from '#renderer/base/charts/chart-types.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { clickerMessages } from './clicker-messages.ts';
import { listManagers } from './managers.ts';
import { messages } from './messages.ts';
import { PriceButton } from './price-button.tsx';
import { nameOf, type Session } from './session.ts';
import { WalletShop } from './wallet-panel.tsx';

interface BuyProps {
  session: Session;
  offer: Offer;
  name: string;
  label?: Text;
}

export function BuyButton({ session, offer, name, label = messages[offer.kind] }: BuyProps) {
  return (
    <PriceButton
      action={label}
      name={name}
      cost={offer.cost}
      held={session.game.coins}
      onBuy={() => session.buy(offer)}
    />
  );
}

function StationRow({
  session,
  station,
  index,
  offers,
}: {
  session: Session;
  station: StationView;
  index: number;
  offers: readonly Offer[];
}) {
  const { key, level, maxLevel, starLevels, isMaxed, price } = station;
  const name = nameOf(session.pack, 'dishes', station.dish);
  const levelled = isMaxed ? messages.maxed : messages.stationLevel({ level, max: maxLevel });
  const standing = maxLevel === 1 ? messages.stoves({ count: station.cookers }) : levelled;
  const buyMost = () => {
    while (session.buy({ kind: 'level', key }));
  };
  return (
    <li className="play-row" style={{ borderLeftColor: level > 0 ? seriesColor(index) : undefined }}>
      <div className="row wrap play-heading">
        <strong className="clip">{name}</strong>
        <span className="play-stars">{starLevels.map((star) => (level >= star ? '★' : '☆')).join('')}</span>
        <span className="muted">
          {level === 0 ? t(messages.closed) : t(messages.sellsAt({ standing, price: formatAmount(price) }))}
        </span>
      </div>
      {offers.length > 0 && (
        <div className="row">
          {offers.map((offer) => (
            <BuyButton key={offer.kind} session={session} offer={offer} name={name} />
          ))}
          {level > 0 && !isMaxed && (
            <Button aria-label={t(messages.buyMost({ name }))} onClick={buyMost}>
              {t(messages.most)}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

/** The upgrades that lack only more levels of a station that is open. */
function LockedUpgrades({ session: { pack, game } }: { session: Session }) {
  const { stations, lockedOffers } = game;
  return lockedOffers.map(({ key, station, level: count, upgrade }) => {
    const own = stations.find((each) => each.key === station);
    if (!own?.level || upgrade !== null) return null;
    return (
      <li key={key} className="play-row row">
        <span className="clip grow">{nameOf(pack, 'upgrades', key)}</span>
        <span className="muted">{t(clickerMessages.needs({ count, name: nameOf(pack, 'dishes', own.dish) }))}</span>
      </li>
    );
  });
}

/** A clicker's generators and their managers are not here but in its view, and its upgrades go by price. */
export function Shop({ session, isClicker }: { session: Session; isClicker: boolean }) {
  const { pack, game } = session;
  const { offers } = game;
  const { items, upgrades } = session.progress;
  const managers = isClicker ? listManagers(session.restaurant.economy.template) : undefined;
  const upgradeOffers = offers.filter(({ kind, key }) => kind === 'upgrade' && !managers?.has(key));
  if (isClicker) upgradeOffers.sort((a, b) => a.cost - b.cost);
  const switchItem = (key: string, isOn: boolean) =>
    // biome-ignore lint/correctness/useHookAtTopLevel: this is the game's method, and no hook
    game.useItems(isOn ? [...items, key] : items.filter((item) => item !== key));
  return (
    <section className="play-shop" aria-label={t(messages.shop)}>
      <ul>
        {(isClicker ? [] : game.stations).map((station, index) => {
          const own = offers.filter(({ kind, key }) => kind !== 'upgrade' && key === station.key);
          return <StationRow key={station.key} session={session} station={station} index={index} offers={own} />;
        })}
      </ul>
      {upgradeOffers.length > 0 && <h2>{t(messages.upgrades)}</h2>}
      <ul>
        {upgradeOffers.map((offer) => (
          <li key={offer.key} className="play-row row">
            <span className="clip grow">{nameOf(pack, 'upgrades', offer.key)}</span>
            <span className="muted">{upgrades[offer.key] ? `×${upgrades[offer.key]}` : ''}</span>
            <BuyButton session={session} offer={offer} name={nameOf(pack, 'upgrades', offer.key)} />
          </li>
        ))}
        <LockedUpgrades session={session} />
      </ul>
      <WalletShop session={session} />
      {pack.rows('items').length > 0 && <h2>{t(messages.items)}</h2>}
      {pack.rows('items').map(({ key }) => (
        <Checkbox
          key={key}
          label={nameOf(pack, 'items', key)}
          checked={items.includes(key)}
          onChange={(isOn) => switchItem(key, isOn)}
        />
      ))}
    </section>
  );
}
