import type { Feature } from './feature.ts';

// In a module of its own, because a glob's imports are hoisted: features' styles must come after the shared ones.
export const FEATURES = Object.values(
  import.meta.glob<Feature>('../*/feature.tsx', { eager: true, import: 'default' }),
);
