import './layouts.css';
import { LayoutDashboard } from 'lucide-react';
import { useEffect, useLayoutEffect } from 'react';
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { layouts } from '#core/game/layout/tables.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { EmptyState, FailureNotice, PageFrame } from '#renderer/base/controls/layout.tsx';
import { listRowOptions, Picker } from '#renderer/base/controls/picker.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { select } from '#renderer/base/state/location.ts';
import { getPreference, setPreference } from '#renderer/base/state/preferences.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { openLayout } from './layout-actions.tsx';
import { LayoutTables } from './layout-tables.tsx';
import { messages } from './messages.ts';
import { PlanCanvas } from './plan-canvas.tsx';
import { findOpenLayout, followSelection, useEditor, useOpenLayout, useStoredPlan } from './store.ts';
import { Legend, OptionsBar, ToolPalette } from './toolbars.tsx';

const SPLIT_PREFERENCE = 'layouts.split';

const getTablesShare = () => `${getPreference(SPLIT_PREFERENCE, 35)}%`;

function PlanEditor({ layout }: { layout: string }) {
  const plan = useStoredPlan(layout);
  if (plan instanceof Failure) return <FailureNotice failure={plan} />;
  return (
    <div className="fill column">
      <OptionsBar plan={plan} />
      <div className="plan-workspace">
        <ToolPalette />
        <PlanCanvas plan={plan} />
        <Legend />
      </div>
    </div>
  );
}

function LayoutPicker({ layout }: { layout: string }) {
  const options = listRowOptions(useResolver(), layouts.name);
  return <Picker label={messages.openLayout} options={options} value={layout} onChange={openLayout} />;
}

function Actions({ layout }: { layout: string }) {
  // The buttons are enabled by whether the plan can be read.
  useStoredPlan(layout);
  return (
    <>
      <LayoutPicker layout={layout} />
      <CommandButton id="new-layout">{t(messages.new)}</CommandButton>
      {['duplicate-layout', 'import-tiled', 'export-tiled'].map((id) => (
        <CommandButton key={id} id={id} isIconOnly />
      ))}
    </>
  );
}

/** The tables give up the room that the problem list takes, so the plan holds still while it is drawn. */
function PlanOverTables({ layout }: { layout: string }) {
  const tables = usePanelRef();
  useEffect(() => {
    // A window of another size is shared out afresh, once the panels have measured it.
    const share = () => setTimeout(() => tables.current?.resize(getTablesShare()));
    window.addEventListener('resize', share);
    return () => window.removeEventListener('resize', share);
  }, [tables]);
  return (
    <Group
      orientation="vertical"
      onLayoutChanged={(shares, { isUserInteraction }) =>
        isUserInteraction && setPreference(SPLIT_PREFERENCE, shares.tables ?? null)
      }
    >
      <Panel id="plan" minSize={120} groupResizeBehavior="preserve-pixel-size">
        <PlanEditor layout={layout} />
      </Panel>
      <Separator className="splitter" aria-label={t(messages.splitter)} />
      <Panel id="tables" panelRef={tables} defaultSize={getTablesShare()} minSize={33}>
        <LayoutTables layout={layout} />
      </Panel>
    </Group>
  );
}

/** The open plan above, and the tables below. Either follows what is selected in the other. */
export function LayoutsPage() {
  const layout = useOpenLayout();
  useLayoutEffect(() => {
    const stop = followSelection();
    const open = findOpenLayout();
    if (open !== undefined && useEditor.getState().selection.size === 0) select(addressOf(layouts.name, open));
    return stop;
  }, []);

  if (layout === undefined) {
    return (
      <PageFrame title={messages.page}>
        <EmptyState icon={LayoutDashboard} title={messages.noLayouts} hint={messages.noLayoutsHint}>
          <CommandButton id="new-layout" variant="primary" />
          <CommandButton id="import-tiled" />
        </EmptyState>
      </PageFrame>
    );
  }
  return (
    <PageFrame title={messages.page} actions={<Actions layout={layout} />} isFlush>
      <PlanOverTables layout={layout} />
    </PageFrame>
  );
}
