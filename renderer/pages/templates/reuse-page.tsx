import './reuse.css';
import { Repeat } from 'lucide-react';
import { useState } from 'react';
import { formatAmount } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { groupRounds, readCampaign } from '#core/game/progression/campaign.ts';
import { listLessons } from '#core/game/progression/tutorial.ts';
import { measureReuse, type TemplateReuse } from '#core/game/templates/reuse.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { AddressLink, EmptyState, PageFrame, Section, Stat } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { select, useSelection } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { SeverityIcon } from '#renderer/parts/problems/problem-list.tsx';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { messages } from './messages.ts';
import { describeSlot } from './reach-view.tsx';

const RANKS = {
  firstUse: ({ uses }: TemplateReuse) => uses[0]?.order ?? -1,
  uses: ({ uses }: TemplateReuse) => uses.length,
  shortestGap: ({ shortestGap }: TemplateReuse) => shortestGap ?? Number.MAX_VALUE,
};
type Sort = keyof typeof RANKS;
const SORTS = (Object.keys(RANKS) as Sort[]).map((value) => ({ value, label: messages[value] }));

export function ReusePage() {
  const resolver = useResolver();
  const [sort, setSort] = useState<Sort>('firstUse');
  const { templates, slotsPerTemplate } = measureReuse(resolver);
  const gaps = templates.flatMap(({ shortestGap }) => shortestGap ?? []);
  const mostUses = Math.max(1, ...templates.map(({ uses }) => uses.length));
  if (templates.length === 0)
    return (
      <PageFrame title={messages.reuse} description={messages.reuseAbout}>
        <EmptyState icon={Repeat} title={messages.noTemplates} hint={messages.noTemplatesHint}>
          <CommandButton id="new-template" />
        </EmptyState>
      </PageFrame>
    );
  return (
    <PageFrame title={messages.reuse} description={messages.reuseAbout}>
      <dl className="stats">
        <Stat label={messages.authored} value={String(templates.length)} />
        <Stat label={messages.slots} value={String(readCampaign(resolver).slots.length)} />
        <Stat label={messages.slotsPerTemplate} value={formatAmount(slotsPerTemplate)} exact={slotsPerTemplate} />
        <Stat label={messages.shortestGap} value={gaps.length > 0 ? String(Math.min(...gaps)) : '–'} />
        <Stat label={messages.underused} value={String(templates.filter(({ uses }) => uses.length < 2).length)} />
      </dl>
      <Tutorial />
      <Section
        title={messages.templates}
        description={messages.gapsHint}
        actions={<Segmented<Sort> label={messages.sortBy} options={SORTS} value={sort} onChange={setSort} />}
      >
        <table className="report reuse-table">
          <thead>
            <tr>
              <th>{t(messages.template)}</th>
              <th>{t(messages.uses)}</th>
              <th>{t(messages.acrossCampaign)}</th>
              <th className="number">{t(messages.shortestGap)}</th>
              <th className="number">{t(messages.meanGap)}</th>
            </tr>
          </thead>
          <tbody>
            {templates
              .toSorted((a, b) => RANKS[sort](a) - RANKS[sort](b))
              .map((template) => (
                <ReuseRow key={template.key} template={template} mostUses={mostUses} />
              ))}
          </tbody>
        </table>
      </Section>
    </PageFrame>
  );
}

function ReuseRow({ template, mostUses }: { template: TemplateReuse; mostUses: number }) {
  const { key, name, uses, shortestGap, meanGap } = template;
  const address = addressOf('templates', key);
  const problem = useProblemsWithin(address).find((each) => each.address === address);
  return (
    <tr data-template={key} className={problem ? 'is-flagged' : undefined}>
      <th>
        <AddressLink address={address}>{name}</AddressLink>
      </th>
      <td>
        <div className="row">
          <span className="number reuse-count">{uses.length}</span>
          <span className="reuse-bar" style={{ width: `${(44 * uses.length) / mostUses}px` }} />
        </div>
      </td>
      <td>
        {uses.length > 0 && <Timeline template={template} />}
        {problem && (
          <p className={`row ${problem.severity}-text`}>
            <SeverityIcon severity={problem.severity} />
            {t(problem.message)}
          </p>
        )}
      </td>
      <td className="number">{shortestGap ?? '–'}</td>
      <td className="number">{meanGap === undefined ? '–' : formatAmount(meanGap)}</td>
    </tr>
  );
}

/** A dot for each use, from the first slot to the last. The thick stretch is the shortest gap. */
function Timeline({ template: { uses, gaps, shortestGap } }: { template: TemplateReuse }) {
  const resolver = useResolver();
  const selection = useSelection();
  const campaign = readCampaign(resolver);
  const placeOf = (order = 0) => `${(100 * (order + 0.5)) / campaign.slots.length}%`;
  const tightest = gaps.indexOf(shortestGap ?? -1);
  return (
    <svg className="reuse-line" aria-hidden>
      {groupRounds(campaign)
        .slice(1)
        .flatMap(({ cities }) => cities[0]?.slots[0] ?? [])
        .map(({ order }) => (
          <line
            key={order}
            className="reuse-round"
            x1={placeOf(order - 0.5)}
            x2={placeOf(order - 0.5)}
            y1={-4}
            y2={22}
          />
        ))}
      <line x1={placeOf(uses[0]?.order)} x2={placeOf(uses.at(-1)?.order)} y1={9} y2={9} />
      {tightest >= 0 && (
        <line
          className="reuse-tightest"
          x1={placeOf(uses[tightest]?.order)}
          x2={placeOf(uses[tightest + 1]?.order)}
          y1={9}
          y2={9}
        />
      )}
      {uses.map((slot, at) => {
        const [address, gap] = [addressOf('slots', slot.key), gaps[at - 1]];
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the template's page lists the same slots as buttons
          <circle
            key={slot.key}
            className={address === selection ? 'is-selected' : undefined}
            cx={placeOf(slot.order)}
            cy={9}
            r={4}
            onClick={() => select(address)}
          >
            <title>
              {describeSlot(resolver, slot) + (gap === undefined ? '' : ` · ${t(messages.afterGap({ gap }))}`)}
            </title>
          </circle>
        );
      })}
    </svg>
  );
}

function Tutorial() {
  const resolver = useResolver();
  const lessons = listLessons(resolver);
  if (lessons.length === 0) return null;
  return (
    <Section title={messages.tutorial} description={messages.tutorialHint}>
      <ol className="lessons">
        {lessons.map(({ slot, mechanics }) => (
          <li key={slot.key} className={`card ${mechanics.length === 1 ? '' : 'is-flagged'}`}>
            <AddressLink address={addressOf('templates', slot.template)}>{slot.name}</AddressLink>
            <div className="row wrap">
              {mechanics.length !== 1 && <SeverityIcon severity="warning" />}
              {mechanics.length === 0 && t(messages.nothingNew)}
              {mechanics.map((key) => (
                <span key={key} className={`badge ${mechanics.length === 1 ? 'good' : 'warning'}`}>
                  {nameOfRow(resolver, 'mechanics', key)}
                </span>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
