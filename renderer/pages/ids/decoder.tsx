import { useState } from 'react';
import { parseNumber } from '#core/base/text/parse-number.ts';
import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { CampaignSlot } from '#core/game/progression/campaign.ts';
import { type DecodedId, decodeId, findTrack, type Track } from '#core/game/progression/ids.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { goToPage, MAP_PAGE } from '#renderer/base/state/navigation.ts';
import { messages } from './messages.ts';

export function showOnMap(table: 'slots' | 'cities', key: string): void {
  goToPage(MAP_PAGE, addressOf(table, key));
}

function explainSpare({ city, cityIndex, position }: DecodedId): Text {
  if (!city) return messages.noSuchCity({ index: cityIndex });
  if (position === 0) return messages.positionZero({ city: city.name });
  return messages.spareId({ city: city.name, position, count: city.slots.length });
}

interface DecoderProps {
  tracks: readonly [Track, ...Track[]];
  onJump(slot: CampaignSlot): void;
}

/** Takes any ID apart as it is typed. Enter goes to its slot. */
export function Decoder({ tracks, onJump }: DecoderProps) {
  const [typed, setTyped] = useState('');
  const id = parseNumber(typed);
  const { campaign, encoding } = findTrack(tracks, id ?? 0);
  const decoded = id === undefined ? undefined : decodeId(campaign, encoding, id);
  const { offset, stride } = encoding;
  return (
    <div className="id-decoder">
      <input
        className="input number"
        inputMode="numeric"
        aria-label={t(messages.slotId)}
        placeholder={String(offset + 1)}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !decoded?.slots[0]) return;
          event.preventDefault();
          onJump(decoded.slots[0]);
        }}
      />
      <output className="grow column">
        {decoded ? (
          <>
            {decoded.slots.map((slot) => (
              <Button key={slot.key} variant="link" onClick={() => onJump(slot)}>
                {t(
                  messages.decodedSlot({
                    slot: slot.name,
                    position: slot.position,
                    city: campaign.cities.find(({ key }) => key === slot.city)?.name ?? slot.city,
                  }),
                )}
              </Button>
            ))}
            {decoded.slots.length === 0 && t(explainSpare(decoded))}
            <code className="muted">{`${id} = ${offset} + ${decoded.cityIndex} × ${stride} + ${decoded.position}`}</code>
          </>
        ) : typed.trim() === '' ? (
          <span className="muted">{t(messages.decodeHint)}</span>
        ) : (
          <span className="error-text">{t(messages.notAnId({ first: offset + 1 }))}</span>
        )}
      </output>
    </div>
  );
}
