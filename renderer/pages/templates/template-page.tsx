import './templates.css';
import { Copy, Plus, Store, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { patchRows } from '#core/engine/edits/rows.ts';
import { type Address, addressOf, parseAddress } from '#core/engine/project/address.ts';
import { indexKeys, type Project, rowsOf } from '#core/engine/project/project.ts';
import { duplicateRows } from '#core/engine/references/duplicate-rows.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameAsWritten, nameOfRow } from '#core/engine/typing/row-names.ts';
import { groupSlotsByTemplate } from '#core/game/progression/campaign.ts';
import { type Added, isLevelBonus } from '#core/game/templates/build.ts';
import { findReach, findTemplateOf, listTemplateDishes } from '#core/game/templates/reach.ts';
import { Button, IconButton, Segmented } from '#renderer/base/controls/buttons.tsx';
import { EmptyState, PageFrame } from '#renderer/base/controls/layout.tsx';
import { listRowOptions, Picker } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getLocation, select, useLocation, useSelection } from '#renderer/base/state/location.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { useSubject } from '#renderer/base/state/subject.ts';
import { ProblemNotices } from '#renderer/parts/problems/problem-notices.tsx';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
import { addAndSelect, createTemplate } from './dialogs.tsx';
import { LevelsTab } from './levels-tab.tsx';
import { messages } from './messages.ts';
import { describeAddress, ReachList, ReachMap } from './reach-view.tsx';
import { DishesTab, UpgradesTab } from './row-tabs.tsx';
import { StationsTab } from './stations-tab.tsx';

const TABS = { stations: StationsTab, dishes: DishesTab, levels: LevelsTab, upgrades: UpgradesTab };
type Tab = keyof typeof TABS;
const TAB_OPTIONS = (Object.keys(TABS) as Tab[]).map((value) => ({ value, label: messages[value] }));

function findTabOf({ table, key = '' }: Address): Tab | undefined {
  if (table === 'modifiers') return isLevelBonus(getResolver(), key) ? 'levels' : 'upgrades';
  return table === 'stations' || table === 'upgrades' ? table : undefined;
}

function copyTemplate(project: Project, template: string): Added {
  const name = nameAsWritten(getResolver(), 'templates', template);
  const at = indexKeys(rowsOf(project, 'templates')).get(template) ?? 0;
  const copied = duplicateRows(project, 'templates', [at]);
  const key = copied.keys[0] ?? template;
  return { project: patchRows(copied.project, 'templates', [[key, { name: t(messages.copyOf({ name })) }]]), key };
}

export function TemplatePage() {
  const resolver = useResolver();
  const template = useSubject('templates', findTemplateOf);
  const [tab, setTab] = useState<Tab>('stations');
  const reveals = useLocation((location) => location.reveals);
  useEffect(() => setTab((open) => findTabOf(parseAddress(getLocation().selection ?? '')) ?? open), [reveals]);
  const create = (
    <Button icon={Plus} variant={template === undefined ? 'primary' : undefined} onClick={createTemplate}>
      {t(messages.newTemplate)}
    </Button>
  );
  if (template === undefined)
    return (
      <PageFrame title={messages.templates} description={messages.about}>
        <EmptyState icon={Store} title={messages.noTemplates} hint={messages.noTemplatesHint}>
          {create}
        </EmptyState>
      </PageFrame>
    );
  const name = nameOfRow(resolver, 'templates', template);
  const Content = TABS[tab];
  return (
    <PageFrame
      title={name}
      description={messages.about}
      isFlush
      actions={
        <>
          <Picker
            label={messages.template}
            options={listRowOptions(resolver, 'templates')}
            value={template}
            onChange={(key) => select(addressOf('templates', key))}
          />
          <IconButton
            icon={Copy}
            label={messages.duplicate}
            onClick={() => addAndSelect(messages.duplicate, 'templates', (project) => copyTemplate(project, template))}
          />
          <IconButton icon={Trash2} label={messages.remove} onClick={() => deleteRows('templates', [template])} />
          {create}
        </>
      }
    >
      <ReachBand template={template} />
      <Segmented
        look="tabs"
        label={messages.view}
        options={TAB_OPTIONS}
        value={tab}
        onChange={(chosen) => {
          setTab(chosen);
          select(addressOf('templates', template));
        }}
      />
      <div className="page-body" key={template + tab}>
        <OwnProblems template={template} />
        <Content template={template} />
      </div>
    </PageFrame>
  );
}

function OwnProblems({ template }: { template: string }) {
  const address = addressOf('templates', template);
  return <ProblemNotices problems={useProblemsWithin(address).filter((problem) => problem.address === address)} />;
}

function isPartOf(resolver: Resolver, address: Address, template: string): boolean {
  if (address.table === 'dishes') return listTemplateDishes(resolver, template).includes(address.key ?? '');
  return address.table !== 'slots' && findTemplateOf(resolver, address) === template;
}

/** Stays in sight above the editor, and follows whatever is about to be edited. */
function ReachBand({ template }: { template: string }) {
  const resolver = useResolver();
  const selected = parseAddress(useSelection() ?? '');
  const address = isPartOf(resolver, selected, template) ? selected : { table: 'templates', key: template };
  const reach = findReach(resolver, address);
  const uses = { touched: groupSlotsByTemplate(resolver).get(template) ?? [], shielded: [] };
  return (
    <section className="reach-band" aria-label={t(messages.reach)}>
      <p className="clip">
        <strong>
          {t(messages.touches({ what: describeAddress(resolver, address), count: reach.touched.length }))}
        </strong>
        {reach.shielded.length > 0 && (
          <span className="warning-text"> · {t(messages.shielded({ count: reach.shielded.length }))}</span>
        )}
      </p>
      {reach.touched.length + reach.shielded.length > 0 ? (
        <ReachList reach={reach} isLinked />
      ) : (
        <div className="reach-list">
          <Button variant="link" onClick={() => goToPage('world-map')}>
            {t(messages.placeOnMap)}
          </Button>
        </div>
      )}
      <div className="reach-room" aria-hidden>
        <ReachList reach={uses} />
      </div>
      <ReachMap reach={reach} />
    </section>
  );
}
