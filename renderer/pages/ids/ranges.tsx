import type { IdEncoding, IdSurvey } from '#core/game/progression/ids.ts';
import { MAX_SLOT_ID } from '#core/game/progression/tables.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { showOnMap } from './decoder.tsx';
import { messages } from './messages.ts';

const MAX_IDS_NAMED = 6;

interface VerdictProps {
  survey: IdSurvey;
  /** The IDs that an event shares with the campaign or another event. */
  clashes: readonly number[];
  onStride(stride: number): void;
}

/** What is wrong with an encoding, or that nothing is. */
export function Verdict({ survey, clashes, onStride }: VerdictProps) {
  const { collisions, overflowing, leastStride } = survey;
  const crowded = survey.cities.filter(({ spareSlots }) => spareSlots < 0).length;
  const ids = collisions.slice(0, MAX_IDS_NAMED).map(({ id }) => String(id));
  if (collisions.length > MAX_IDS_NAMED) ids.push('…');
  const mend = <Button onClick={() => onStride(leastStride)}>{t(messages.useStride({ stride: leastStride }))}</Button>;
  return (
    <>
      {crowded > 0 && (
        <Notice tone="error" actions={mend}>
          {t(messages.crowded({ count: crowded }))}{' '}
          {ids.length > 0 && t(messages.collide({ count: collisions.length, ids: ids.join(', ') }))}
        </Notice>
      )}
      {overflowing.length > 0 && (
        <Notice tone="error">{t(messages.overflow({ count: overflowing.length, limit: MAX_SLOT_ID }))}</Notice>
      )}
      {clashes.length > 0 && (
        <Notice tone="error">{t(messages.clash({ count: clashes.length, id: clashes[0] ?? 0 }))}</Notice>
      )}
      {crowded + overflowing.length + clashes.length === 0 && <p className="good-text">{t(messages.allWell)}</p>}
    </>
  );
}

/** Each city's stretch of IDs, and how full it is. */
export function RangeTable({ survey, encoding }: { survey: IdSurvey; encoding: IdEncoding }) {
  return (
    <table className="report id-ranges">
      <thead>
        <tr>
          <th className="number">{t(messages.index)}</th>
          <th>{t(messages.city)}</th>
          <th className="number">{t(messages.ids)}</th>
          <th>{t(messages.used)}</th>
          <th className="number">{t(messages.spare)}</th>
        </tr>
      </thead>
      <tbody>
        {survey.cities.map(({ city, firstId, lastId, spareSlots }) => (
          <tr key={city.key}>
            <td className="number muted">{city.index}</td>
            <th scope="row">
              <Button variant="link" onClick={() => showOnMap('cities', city.key)}>
                {city.name}
              </Button>
            </th>
            <td className={`number ${lastId > MAX_SLOT_ID ? 'error-text' : ''}`}>
              {lastId < firstId ? '–' : lastId === firstId ? firstId : `${firstId}–${lastId}`}
            </td>
            <td>
              <div className={`id-meter ${spareSlots < 0 ? 'over' : ''}`}>
                <div style={{ width: `${Math.min(100, (100 * city.slots.length) / (encoding.stride - 1))}%` }} />
              </div>
            </td>
            <td className={`number ${spareSlots < 0 ? 'error-text' : ''}`}>
              {spareSlots < 0 ? t(messages.tooMany({ count: -spareSlots })) : spareSlots}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
