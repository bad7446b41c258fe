import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { CrashBoundary } from '#renderer/base/controls/crash-boundary.tsx';
import { Widgets } from '#renderer/base/controls/widgets.tsx';
import { AsideContext } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import type { Page } from '#renderer/base/state/feature.ts';
import { useLocation } from '#renderer/base/state/location.ts';
import { listPages } from '#renderer/base/state/navigation.ts';
import { type PanelName, showPanel, useIsPanelShown } from '#renderer/base/state/panels.ts';
import { getPreference, setPreference } from '#renderer/base/state/preferences.ts';
import { useHeldDuringDraft, useProjectStore } from '#renderer/base/state/project.ts';
import { findUnused } from '#renderer/base/state/unused.ts';
import { ProblemList, ProblemSummary } from '#renderer/parts/problems/problem-list.tsx';
import { useProblems } from '#renderer/parts/problems/store.ts';
import { messages } from './messages.ts';
import { listParts } from './parts.ts';
import { PartsList } from './parts-list.tsx';
import { PreviewPanel } from './preview-panel.tsx';

const SETTLE_MS = 400;

/** A panel that keeps its size in pixels, across runs too. */
function SidePanel({
  id,
  pixels,
  children,
  ...rest
}: { id: PanelName; pixels: number } & ComponentProps<typeof Panel>) {
  const size = useRef(getPreference(`size.${id}`, pixels));
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  return (
    <Panel
      id={id}
      defaultSize={size.current}
      groupResizeBehavior="preserve-pixel-size"
      onResize={({ inPixels }, _id, previous) => {
        clearTimeout(timer.current);
        if (previous) timer.current = setTimeout(() => setPreference(`size.${id}`, Math.round(inPixels)), SETTLE_MS);
      }}
      {...rest}
    >
      <CrashBoundary>{children}</CrashBoundary>
    </Panel>
  );
}

function Splitter() {
  return <Separator className="splitter" aria-label={t(messages.resize)} />;
}

/** The open page. When there is none, as on opening or once its table is gone, the first part takes its place. */
function useOpenPage(): Page | undefined {
  const schema = useProjectStore(({ resolver }) => resolver.schema);
  const id = useLocation((location) => location.page);
  const isTableGone = useLocation(({ page, table }) => page === 'table' && !schema.tables.has(table ?? ''));
  const page = isTableGone ? undefined : listPages(schema).find((each) => each.id === id);
  useLayoutEffect(() => {
    if (page) return;
    const [first] = listParts(schema, findUnused(useProjectStore.getState().project));
    const table = first?.tables[0]?.name;
    useLocation.setState(
      first?.pages[0] ? { page: first.pages[0].id, selection: undefined } : { page: 'table', table, selection: table },
    );
  }, [page, schema]);
  return page;
}

function ProblemsPanel() {
  return (
    <section className="fill column problems-panel" aria-label={t(messages.problems)} data-focus-stop tabIndex={-1}>
      <ProblemList problems={useProblems((problems) => problems.all)} />
    </section>
  );
}

/** The list neither opens nor closes in mid-gesture, which would resize the page under the pointer. */
function AboveProblems({ children }: { children: ReactNode }) {
  const hasProblems = useHeldDuringDraft(useProblems((problems) => problems.all.length > 0));
  const showsProblems = useIsPanelShown('problems') && hasProblems;
  return (
    <Group orientation="vertical">
      <Panel id="page" minSize={160}>
        {children}
      </Panel>
      {showsProblems && <Splitter />}
      {showsProblems && (
        <SidePanel id="problems" pixels={106} minSize={54} maxSize="60%">
          <ProblemsPanel />
        </SidePanel>
      )}
    </Group>
  );
}

function StatusBar() {
  const isShown = useIsPanelShown('problems');
  useIsPanelShown('parts');
  useIsPanelShown('preview');
  return (
    <footer className="status-bar">
      <button
        type="button"
        className="button quiet"
        aria-expanded={isShown}
        onClick={() => showPanel('problems', !isShown)}
      >
        <ProblemSummary />
      </button>
      <Widgets spot="statusBar" />
      <span className="grow" />
      {['parts', 'problems', 'preview'].map((panel) => (
        <CommandButton key={panel} id={`toggle-${panel}`} isIconOnly />
      ))}
    </footer>
  );
}

/** Parts on the left, the editor in the centre with any problems under it, and the live preview on the right. */
export function Workbench() {
  const page = useOpenPage();
  const table = useLocation((location) => (location.page === 'table' ? location.table : undefined));
  const showsParts = useIsPanelShown('parts');
  const showsPreview = useIsPanelShown('preview') && !page?.isWide;
  return (
    <>
      <Group className="workbench" orientation="horizontal">
        {showsParts && (
          <SidePanel id="parts" pixels={200} minSize={150} maxSize={400}>
            <PartsList />
          </SidePanel>
        )}
        {showsParts && <Splitter />}
        <Panel id="centre" minSize={360}>
          <AboveProblems>
            <main className="fill column" data-focus-stop tabIndex={-1}>
              <Widgets spot="banner" />
              <CrashBoundary key={`${page?.id} ${table}`}>{page && <page.component />}</CrashBoundary>
            </main>
          </AboveProblems>
        </Panel>
        {showsPreview && <Splitter />}
        {showsPreview && (
          <SidePanel id="preview" pixels={Math.round(Math.max(340, innerWidth / 4))} minSize={280} maxSize="60%">
            <AsideContext value>
              <PreviewPanel />
            </AsideContext>
          </SidePanel>
        )}
      </Group>
      <StatusBar />
    </>
  );
}
