import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { CampaignCity } from '#core/game/progression/campaign.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';
import { paintTemplate } from './paint.ts';

interface ProposalTableProps {
  resolver: Resolver;
  cities: readonly CampaignCity[];
  /** The new template of each slot that would change. Without it, every slot is new. */
  picks?: ReadonlyMap<string, string>;
}

/** Some cities as they would be, before anything is changed. */
export function ProposalTable({ resolver, cities, picks }: ProposalTableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="map-proposal scroll" aria-label={t(messages.proposal)} tabIndex={0}>
      <table>
        <tbody>
          {cities.map((city) => (
            <tr key={city.key}>
              <th scope="row">{city.name}</th>
              {city.slots.map(({ key, order, template }) => {
                const next = picks ? picks.get(key) : template;
                return (
                  <td key={order} className={next ? 'painted' : 'muted'} style={paintTemplate(resolver, next)}>
                    {nameOfRow(resolver, 'templates', next ?? template ?? '–')}
                    {picks && next && <del>{nameOfRow(resolver, 'templates', template ?? '–')}</del>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
