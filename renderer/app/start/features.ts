import type { Feature } from '#renderer/base/state/feature.ts';

// In a module of its own, because a glob's imports are hoisted: features' styles must come after the shared ones.
export const FEATURES = Object.values(
  import.meta.glob<Feature>(
    ['../../base/*/*feature.tsx', '../../parts/*/*feature.tsx', '../../pages/*/*feature.tsx', '../*/*feature.tsx'],
    {
      eager: true,
      import: 'default',
    },
  ),
);
