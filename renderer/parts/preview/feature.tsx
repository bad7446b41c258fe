import { listSystems } from '#core/engine/systems/catalog.ts';
import { tycoonSystem } from '#core/game/tycoon/system.ts';
import { lagging } from '#renderer/base/charts/lagging.tsx';
import { defineFeature, type PreviewContext } from '#renderer/base/state/feature.ts';
import { LivePreview } from './live-preview.tsx';

/** Settings, curves and the designer's own tables can all feed the economy. Another system's tables cannot. */
function applies({ resolver, selection }: PreviewContext): boolean {
  const table = selection?.table;
  const isForeign =
    table !== 'settings' &&
    listSystems().some((system) => system !== tycoonSystem && system.tables.some(({ name }) => name === table));
  return resolver.schema.systems.includes(tycoonSystem) && !isForeign;
}

export default defineFeature({
  previews: [{ id: 'live-preview', order: 50, component: lagging(LivePreview), applies }],
});
