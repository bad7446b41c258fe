import { listContributions, type Spot } from '../state/feature.ts';
import { CrashBoundary } from './crash-boundary.tsx';

/** Whatever the features have put at one spot of the window. */
export function Widgets({ spot }: { spot: Spot }) {
  return listContributions('widgets')
    .filter((widget) => widget.spot === spot)
    .sort((a, b) => (a.order ?? 50) - (b.order ?? 50))
    .map(({ id, component: Component }) => (
      <CrashBoundary key={id}>
        <Component />
      </CrashBoundary>
    ));
}
