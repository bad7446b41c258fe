import { useDeferredValue } from 'react';
import { formatDuration } from '#core/base/text/format.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { groupSlotsByTemplate } from '#core/game/progression/campaign.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { endDrag, startDrag } from './drag.ts';
import { messages } from './messages.ts';
import { type Colouring, findTimeScale, paintTemplate } from './paint.ts';
import type { PlayTimes } from './play-times.ts';
import { selectAll } from './selection.ts';

export function Legend({ colouring, times }: { colouring: Colouring; times: PlayTimes }) {
  if (colouring === 'template') return <TemplatePalette />;
  if (colouring === 'problems') {
    return (
      <div className="row grow">
        <span className="badge error">{t(messages.hasError)}</span>
        <span className="badge warning">{t(messages.hasWarning)}</span>
        <span className="muted clip">{t(messages.problemsLegend)}</span>
      </div>
    );
  }
  const scale = findTimeScale(times.secondsBySlot.values());
  if (!scale) return <span className="muted grow clip">{t(times.failure?.text ?? messages.noTimes)}</span>;
  return (
    <div className="row grow">
      {t(formatDuration(scale.least))}
      <span className="map-ramp" />
      {t(formatDuration(scale.most))}
      <span className="muted clip">{t(messages.timeLegend({ policy: times.policyName }))}</span>
    </div>
  );
}

/** Any more follow once the map is on screen. */
const CHIPS_AT_FIRST = 80;

/** The key to the colours, and where templates are dragged from. */
function TemplatePalette() {
  const resolver = useResolver();
  const count = useDeferredValue(Infinity, CHIPS_AT_FIRST);
  return (
    <fieldset className="map-palette grow" aria-label={t(messages.templates)}>
      {[...groupSlotsByTemplate(resolver)].slice(0, count).map(([key, uses]) => (
        <button
          key={key}
          type="button"
          className="map-chip"
          style={paintTemplate(resolver, key)}
          title={t(messages.chipHint)}
          draggable
          onDragStart={(event) => startDrag(event, { table: 'templates', key })}
          onDragEnd={endDrag}
          onClick={() =>
            selectAll(
              'slots',
              uses.map((slot) => slot.key),
            )
          }
        >
          {nameOfRow(resolver, 'templates', key)} <small>{uses.length}</small>
        </button>
      ))}
    </fieldset>
  );
}
