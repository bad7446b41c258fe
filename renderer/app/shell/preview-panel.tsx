import { ChartSpline } from 'lucide-react';
import { useShallow } from 'zustand/shallow';
import { parseAddress } from '#core/engine/project/address.ts';
import { CrashBoundary } from '#renderer/base/controls/crash-boundary.tsx';
import { EmptyState } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { listContributions } from '#renderer/base/state/feature.ts';
import { useLocation } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

export function PreviewPanel() {
  const resolver = useResolver();
  const previews = useLocation(
    useShallow(({ page, selection }) =>
      listContributions('previews')
        .filter((preview) =>
          preview.applies({ page, resolver, selection: selection === undefined ? undefined : parseAddress(selection) }),
        )
        .sort((a, b) => (a.order ?? 50) - (b.order ?? 50)),
    ),
  );
  return (
    <aside className="preview-panel fill scroll" aria-label={t(messages.preview)} data-focus-stop tabIndex={-1}>
      {previews.map(({ id, component: Component }) => (
        <CrashBoundary key={id}>
          <Component />
        </CrashBoundary>
      ))}
      {previews.length === 0 && (
        <EmptyState icon={ChartSpline} title={messages.nothingToPreview} hint={messages.nothingToPreviewHint} />
      )}
    </aside>
  );
}
