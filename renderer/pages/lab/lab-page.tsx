import './lab.css';
import { FlaskConical } from 'lucide-react';
import { listObservations } from '#core/game/observed/observation.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { listVariants } from '#core/tools/variants/view.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Button, Segmented } from '#renderer/base/controls/buttons.tsx';
import { EmptyState, PageFrame } from '#renderer/base/controls/layout.tsx';
import { UnfinishedNotice } from '#renderer/base/controls/left-out-notice.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { goTo, goToPage } from '#renderer/base/state/navigation.ts';
import { useIsPanelShown } from '#renderer/base/state/panels.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useIsPlainClicker } from '#renderer/base/state/unused.ts';
import { AttentionView } from './attention-view.tsx';
import { BaselineSummary, useIsPinned } from './baseline.tsx';
import { CampaignView } from './campaign-view.tsx';
import { ClockChoice } from './controls.tsx';
import { messages } from './messages.ts';
import { RealView } from './real-players/real-view.tsx';
import { SlotView } from './slot-view.tsx';
import { choose, useChoices, type View } from './store.ts';
import { VariantsView } from './variants-view.tsx';
import { VisitsView } from './visits-view.tsx';

const VIEWS = {
  campaign: CampaignView,
  slot: SlotView,
  visits: VisitsView,
  attention: AttentionView,
  variants: VariantsView,
  real: RealView,
};

export function LabPage() {
  const resolver = useResolver();
  const chosen = useChoices((choices) => choices.view);
  const isPinned = useIsPinned();
  const showsPanel = useIsPanelShown('preview');
  const slotCount = readCampaign(resolver).slots.length;
  const isClicker = useIsPlainClicker();
  const views = (Object.keys(VIEWS) as View[])
    .filter((view) => view !== 'campaign' || slotCount > 1)
    .filter((view) => view !== 'attention' || !isClicker)
    .filter((view) => view !== 'variants' || listVariants(resolver.project).length > 0)
    .filter((view) => view !== 'real' || listObservations(resolver).length > 0);
  const view = views.includes(chosen) ? chosen : 'slot';
  const Shown = VIEWS[view];

  if (slotCount === 0 || resolver.keys('policies').length === 0)
    return (
      <PageFrame title={messages.title} description={messages.description}>
        <EmptyState
          icon={FlaskConical}
          title={messages.nothingToPlay}
          hint={slotCount === 0 ? messages.needsSlots : messages.needsPlayers}
        >
          {slotCount === 0 ? (
            <Button onClick={() => goTo('slots')}>{t(messages.editSlots)}</Button>
          ) : (
            <Button onClick={() => goToPage('players')}>{t(messages.editPlayers)}</Button>
          )}
        </EmptyState>
      </PageFrame>
    );

  const options = views.map((value) => ({ value, label: messages[`${value}View`] }));
  return (
    <PageFrame
      title={messages.title}
      description={messages.description}
      actions={
        <>
          {(view === 'campaign' || view === 'slot' || view === 'variants') && <ClockChoice />}
          {!isPinned && <CommandButton id="pin-baseline" />}
        </>
      }
      isFlush
    >
      <Segmented<View>
        look="tabs"
        label={messages.views}
        options={options}
        value={view}
        onChange={(value) => choose({ view: value })}
      />
      <div key={view} className="page-body lab-body">
        {!showsPanel && <BaselineSummary />}
        <UnfinishedNotice />
        <Shown />
      </div>
    </PageFrame>
  );
}
