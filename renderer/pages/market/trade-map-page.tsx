import { MapIcon, Plus } from 'lucide-react';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatNumber } from '#core/base/text/format.ts';
import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows } from '#core/engine/edits/rows.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { tradeSettings } from '#core/game/market/settings.ts';
import { carts, markets, tradeRules } from '#core/game/market/tables.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { EmptyState, FailureNotice, PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { select, useWatched } from '#renderer/base/state/location.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { colorOfPlayer, type Link, MapBoard } from './map-board.tsx';
import { messages } from './messages.ts';
import { MovableMarket } from './movable-market.tsx';
import { listRoutes, RouteTable } from './route-table.tsx';

/** Spots spread over the map, as shares of its side, so that new markets do not land on one another. */
const SPOTS = [0.25, 0.75, 0.5, 0.1, 0.9].flatMap((y) => [0.25, 0.75, 0.5].map((x) => ({ x, y })));

function addMarket(size: number): void {
  const resolver = getResolver();
  const standing = resolver.rows(markets);
  const spots = SPOTS.map(({ x, y }) => ({ x: Math.round(x * size), y: Math.round(y * size) }));
  const spot =
    spots.find(({ x, y }) => standing.every((other) => Math.abs(other.x - x) + Math.abs(other.y - y) > size / 8)) ??
    spots[0];
  const players = resolver.keys('players');
  const key = createKeyMaker(resolver.project, markets.name)(keyFromName(messages.newMarket.en));
  const name = `${t(messages.newMarket)} ${standing.length + 1}`;
  const row = {
    key,
    name,
    player: players[standing.length % players.length],
    post: resolver.keys('tradePosts')[0],
    ...spot,
  };
  edit(messages.addMarket, (project) => insertRows(project, markets.name, [row]));
  select(addressOf(markets.name, key));
}

export function TradeMapPage() {
  const resolver = useResolver();
  const selection = parseAddress(useWatched() ?? '');
  const selected = selection.table === markets.name ? resolver.row(markets, selection.key ?? '')?.key : undefined;
  const size = resolver.value(tradeSettings, '', 'mapSize') ?? tradeSettings.columns.mapSize.default;
  const routes = catchFailure(() => listRoutes(resolver, selected));
  const links = (routes instanceof Failure ? [] : routes).map(({ id, home, far, goldShown, refusal }): Link => {
    const from = resolver.requireRow(markets, home);
    const label = refusal ? undefined : formatNumber(goldShown);
    return {
      id,
      from,
      to: resolver.requireRow(markets, far),
      color: colorOfPlayer(resolver, from.player),
      label,
      isClosed: !!refusal,
    };
  });
  const addButton = (
    <Button icon={Plus} onClick={() => addMarket(size)}>
      {t(messages.addMarket)}
    </Button>
  );

  return (
    <PageFrame title={messages.tradeMap} description={messages.tradeMapAbout} actions={addButton}>
      {resolver.keys(markets.name).length === 0 ? (
        <EmptyState icon={MapIcon} title={messages.noMarkets} hint={messages.noMarketsHint} />
      ) : (
        <div className="market-columns">
          <MapBoard size={size} links={links}>
            {resolver.rows(markets).map((market) => (
              <MovableMarket key={market.key} market={market} size={size} isSelected={market.key === selected} />
            ))}
          </MapBoard>
          <Section
            title={
              selected === undefined
                ? messages.cartRoutes
                : messages.routesFrom({ market: nameOfRow(resolver, markets.name, selected) })
            }
            actions={
              selected !== undefined && (
                <Button variant="link" onClick={() => select(undefined)}>
                  {t(messages.showCartRoutes)}
                </Button>
              )
            }
          >
            {routes instanceof Failure ? (
              <FailureNotice failure={routes} />
            ) : (
              <RouteTable routes={routes} showsHome={selected === undefined} />
            )}
            <div className="market-fields">
              <CellField address="settings.tradeRule" />
              <CellField address="settings.mapSize" />
            </div>
          </Section>
        </div>
      )}
      {[markets, carts, tradeRules].map((table) => (
        <Section key={table.name} title={table.label} description={table.description}>
          <Grid table={table.name} maxRows={10} />
        </Section>
      ))}
    </PageFrame>
  );
}
