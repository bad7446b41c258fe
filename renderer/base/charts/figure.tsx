import type { ReactNode, Ref } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { t } from '../state/appearance.ts';
import { useIsBusy } from './busy.tsx';
import { messages } from './messages.ts';
import { useIsLate } from './redrawing.ts';

/** It renders when its chart falls out of date, so that the chart need not. */
export function ChartFigure({ ref, label, children }: { ref: Ref<HTMLElement>; label: string; children: ReactNode }) {
  const isBusy = useIsBusy();
  return (
    <figure ref={ref} className={useIsLate(isBusy) ? 'chart is-late' : 'chart'} aria-label={label} aria-busy={isBusy}>
      {children}
    </figure>
  );
}

export function EmptyNote({ note, isZoomed }: { note: Text | undefined; isZoomed: boolean }) {
  if (useIsBusy() && !note) return null;
  return <span className="chart-empty muted">{t(note ?? (isZoomed ? messages.noneInZoom : messages.noData))}</span>;
}
