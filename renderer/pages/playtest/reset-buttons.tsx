import { Repeat } from 'lucide-react';
import { formatAmount } from '#core/base/text/format.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { clickerMessages as messages } from './clicker-messages.ts';
import { nameOf, type Session } from './session.ts';

export function ResetButtons({ session }: { session: Session }) {
  const { pack, game } = session;
  return game.resets.map(({ key, currency, pay }) => (
    <Button key={key} icon={Repeat} title={t(messages.resetHint)} disabled={pay < 1} onClick={() => session.reset(key)}>
      {t(
        messages.reset({
          name: nameOf(pack, 'resets', key),
          pay: formatAmount(pay),
          currency: nameOf(pack, 'currencies', currency),
        }),
      )}
    </Button>
  ));
}
