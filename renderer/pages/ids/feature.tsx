import { Hash } from 'lucide-react';
import type { CampaignSlot } from '#core/game/progression/campaign.ts';
import { listTracks, readEncoding } from '#core/game/progression/ids.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { Decoder, showOnMap } from './decoder.tsx';
import { IdsPage } from './ids-page.tsx';
import { messages } from './messages.ts';
import { guardIds } from './renumbering.tsx';

async function askForId(): Promise<void> {
  const encoding = readEncoding(getResolver());
  if (!encoding) return;
  const slot = await openDialog<CampaignSlot>((close) => (
    <Dialog title={messages.decode}>
      <Decoder tracks={listTracks(getResolver(), encoding)} onJump={close} />
    </Dialog>
  ));
  if (slot) showOnMap('slots', slot.key);
}

export default defineFeature({
  pages: [
    {
      id: 'ids',
      label: messages.idEncoding,
      icon: Hash,
      component: IdsPage,
      group: 'campaign',
      order: 60,
      system: 'tycoon',
      shows: ({ table, column }) => table === 'settings' && (column === 'idOffset' || column === 'idStride'),
    },
  ],
  commands: [
    {
      id: 'go-to-slot-id',
      label: messages.goToId,
      icon: Hash,
      menus: ['view'],
      order: 25,
      isEnabled: () => readEncoding(getResolver()) !== undefined,
      run: askForId,
    },
  ],
  guards: [guardIds],
});
