import { Dices } from 'lucide-react';
import { IconButton } from '#renderer/base/controls/buttons.tsx';
import { Field, NumberInput } from '#renderer/base/controls/fields.tsx';
import { messages } from './messages.ts';

interface Mix {
  readonly seed: number;
  readonly leastGap: number;
}

const MAX_SEED = 999_999_999;

/** The two numbers that decide a reshuffle. */
export function MixFields<M extends Mix>({ mix, onChange }: { mix: M; onChange(mix: NoInfer<M>): void }) {
  return (
    <>
      <Field label={messages.leastGap}>
        <NumberInput value={mix.leastGap} min={0} isInteger onChange={(leastGap) => onChange({ ...mix, leastGap })} />
      </Field>
      <Field label={messages.seed}>
        <NumberInput
          value={mix.seed}
          min={0}
          max={MAX_SEED}
          isInteger
          onChange={(seed) => onChange({ ...mix, seed })}
        />
      </Field>
      <IconButton
        icon={Dices}
        label={messages.nextSeed}
        onClick={() => onChange({ ...mix, seed: (mix.seed + 1) % MAX_SEED })}
      />
    </>
  );
}
