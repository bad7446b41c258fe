import type { CSSProperties } from 'react';
import { formatAmount } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';

interface PriceButtonProps {
  action: Text | string;
  name: string;
  cost: number;
  held: number;
  onBuy(): void;
}

/** It fills up as the player saves. */
export function PriceButton({ action, name, cost, held, onBuy }: PriceButtonProps) {
  const saved = Math.min(1, held / cost);
  return (
    <Button
      className="play-buy"
      variant={saved === 1 ? 'primary' : undefined}
      style={{ '--saved': `${Math.floor(saved * 100)}%` } as CSSProperties}
      aria-label={`${t(action)}: ${name}, ${formatAmount(cost)}`}
      aria-disabled={saved < 1}
      onClick={onBuy}
    >
      {t(action)} <b>{formatAmount(cost)}</b>
    </Button>
  );
}
