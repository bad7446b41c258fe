import { formatAmount, formatDuration, formatNumber } from '#core/base/text/format.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { measureRoute, type Route } from '#core/game/market/routes.ts';
import { carts } from '#core/game/market/tables.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

export type ListedRoute = Route & { readonly id: string; readonly trader: string };

/** Every route that some trader could work from one market or, with none, the routes of the carts. */
export function listRoutes(resolver: Resolver, from: string | undefined): ListedRoute[] {
  const wanted =
    from === undefined
      ? resolver.rows(carts)
      : resolver
          .keys('traders')
          .flatMap((trader) => resolver.keys('markets').map((far) => ({ trader, home: from, far })));
  const distinct = new Map(
    wanted.filter(({ home, far }) => home !== far).map((each) => [`${each.trader}.${each.home}.${each.far}`, each]),
  );
  return [...distinct]
    .map(([id, { trader, home, far }]) => ({ id, trader, ...measureRoute(resolver, trader, home, far) }))
    .filter(({ refusal }) => refusal !== 'route');
}

export function RouteTable({ routes, showsHome }: { routes: readonly ListedRoute[]; showsHome: boolean }) {
  const resolver = useResolver();
  const nameOf = (market: string) => nameOfRow(resolver, 'markets', market);
  if (routes.length === 0) return <p className="muted">{t(messages.noRoutes)}</p>;
  return (
    <table className="report route-table">
      <thead>
        <tr>
          <th>{t(messages.route)}</th>
          {[messages.tiles, messages.shown, messages.paid, messages.perMinute].map((heading) => (
            <th key={heading.en} className="number">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {routes.map((route) => (
          <tr key={route.id}>
            <th>
              {showsHome && <div>{nameOf(route.home)}</div>}
              <div>→ {nameOf(route.far)}</div>
              <div className={`field-hint ${route.refusal ? 'error-text' : ''}`}>
                {route.refusal ? t(messages.shutOut) : nameOfRow(resolver, 'traders', route.trader)}
              </div>
            </th>
            <td className="number" title={t(messages.tilesAbout({ counted: formatNumber(route.countedTiles) }))}>
              {formatAmount(route.tiles)}
            </td>
            <td className="number">{formatNumber(route.goldShown)}</td>
            <td className="number" title={String(route.goldPaid)}>
              {formatNumber(route.goldPaid)}
            </td>
            <td className="number" title={t(messages.roundTrip({ time: formatDuration(route.roundTripSeconds) }))}>
              {route.refusal ? '–' : formatAmount(route.goldPerMinute)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
