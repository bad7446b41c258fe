import { isValidElement, memo, useDeferredValue, useLayoutEffect, useRef } from 'react';
import { Chart, type ChartProps } from '../charts/chart.tsx';

/** Equal by value. Functions are not compared, so those that a lab chart is given must follow from its data. */
function looksSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b) || (typeof a === 'function' && typeof b === 'function')) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => looksSame(item, b[at]));
  if (isValidElement(a) && isValidElement(b)) return a.type === b.type && looksSame(a.props, b.props);
  return Object.keys({ ...a, ...b }).every((key) => looksSame(Reflect.get(a, key), Reflect.get(b, key)));
}

const KeptChart = memo(Chart, looksSame);

/** One edit renders a view several times, as each job starts and ends. This redraws only when its drawing differs. */
export function LabChart({ isBusy, onPick, ...drawing }: ChartProps) {
  const pick = useRef(onPick);
  useLayoutEffect(() => {
    pick.current = onPick;
  });
  return (
    <div className="lab-chart" aria-busy={isBusy}>
      <KeptChart
        {...drawing}
        isBusy={isBusy && drawing.series.length === 0}
        onPick={onPick && ((x) => pick.current?.(x))}
      />
    </div>
  );
}

/** A chart that redraws when there is time, so that the main one keeps up with a slider. */
export function LaterChart(props: ChartProps) {
  const deferred = useDeferredValue(props);
  return <LabChart {...deferred} isBusy={props.isBusy || deferred !== props} />;
}
