import { tycoonSystem } from '#core/progression/system.ts';
import { SYSTEMS } from '#core/schema/systems.ts';
import { defineFeature, type PreviewContext } from '../app/feature.ts';
import { lagging } from '../state/lagging.tsx';
import { LivePreview } from './live-preview.tsx';

/** Settings, curves and the designer's own tables can all feed the economy. Another system's tables cannot. */
function applies({ resolver, selection }: PreviewContext): boolean {
  const table = selection?.table;
  const isForeign =
    table !== 'settings' &&
    SYSTEMS.some((system) => system !== tycoonSystem && system.tables.some(({ name }) => name === table));
  return resolver.schema.systems.includes(tycoonSystem) && !isForeign;
}

export default defineFeature({
  previews: [{ id: 'live-preview', order: 50, component: lagging(LivePreview), applies }],
});
