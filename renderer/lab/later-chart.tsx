import { memo, useDeferredValue } from 'react';
import { Chart, type ChartProps } from '../charts/chart.tsx';

const KeptChart = memo(Chart);

/** A chart that redraws when there is time, so that the main one keeps up with a slider. */
export function LaterChart(props: ChartProps) {
  return <KeptChart {...useDeferredValue(props)} />;
}
