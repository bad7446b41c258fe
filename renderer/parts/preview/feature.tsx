import type { System } from '#core/engine/systems/system.ts';
import { tycoonSystem } from '#core/game/tycoon/system.ts';
import { lagging } from '#renderer/base/charts/lagging.tsx';
import { defineFeature, type PreviewContext } from '#renderer/base/state/feature.ts';
import { LivePreview } from './live-preview.tsx';

/** Settings, curves and the designer's own tables can all feed the economy. So can a system built on restaurants. */
function applies({ resolver, selection }: PreviewContext): boolean {
  const table = selection?.table;
  const isApart = (system: System) =>
    system !== tycoonSystem && (system.isEditorOnly || !system.needs?.includes(tycoonSystem.key));
  const isForeign =
    table !== 'settings' &&
    resolver.schema.systems.some((system) => isApart(system) && system.tables.some(({ name }) => name === table));
  return resolver.schema.systems.includes(tycoonSystem) && !isForeign;
}

export default defineFeature({
  previews: [{ id: 'live-preview', order: 50, component: lagging(LivePreview), applies }],
});
