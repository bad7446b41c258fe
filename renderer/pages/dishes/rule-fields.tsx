import type { Text } from '#core/base/text/text.ts';
import type { GrowthRule, Rounding } from '#core/game/dishes/ladder.ts';
import { NumberInput, Select } from '#renderer/base/controls/fields.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';

const ROUNDINGS: readonly Rounding[] = [
  null,
  ...[1, 2, 3].map((to) => ({ by: 'roundSig' as const, to })),
  ...[2, 1, 0, -1, -2].map((to) => ({ by: 'round' as const, to })),
  ...[0.5, 5, 25].map((to) => ({ by: 'mround' as const, to })),
];
const GROWTHS = [
  { value: 'multiply', label: '×' },
  { value: 'add', label: '+' },
] as const;

const idOf = (rounding: Rounding) => (rounding ? `${rounding.by} ${rounding.to}` : '');

function describeRounding(rounding: Rounding): Text {
  if (!rounding) return messages.exact;
  const { by, to } = rounding;
  if (by === 'roundSig') return messages.digits({ count: to });
  if (by === 'mround' || to < 0) return messages.nearest({ step: by === 'mround' ? to : 10 ** -to });
  return to === 0 ? messages.whole : messages.decimals({ count: to });
}

interface RuleFieldsProps {
  rule: GrowthRule;
  isDuration: boolean;
  /** For where each change edits the project. */
  waitsForEnter?: boolean;
  /** `part` names the field, so that a run of changes to one can undo together. */
  onChange(rule: GrowthRule, part: string): void;
}

/** A base, a growth and a rounding: the same three lines on the page and in the dialog. */
export function RuleFields({ rule, isDuration, waitsForEnter, onChange }: RuleFieldsProps) {
  const roundings = new Map([...ROUNDINGS, rule.rounding].map((each) => [idOf(each), each]));
  const input = (part: 'base' | 'step', label: Text) => (
    <NumberInput
      aria-label={t(label)}
      value={rule[part].value}
      min={part === 'step' && rule.growth === 'add' ? undefined : 0}
      unit={isDuration && (part === 'base' || rule.growth === 'add') ? 'seconds' : undefined}
      waitsForEnter={waitsForEnter}
      onChange={(value) => onChange({ ...rule, [part]: { ...rule[part], value } }, part)}
    />
  );
  return (
    <div className="rule-fields">
      <span>{t(messages.base({ tier: rule.baseTier }))}</span>
      {input('base', messages.base({ tier: rule.baseTier }))}
      <span>{t(messages.eachTier)}</span>
      <span className="row">
        <Select
          label={messages.growth}
          options={GROWTHS}
          value={rule.growth}
          onChange={(growth) => onChange({ ...rule, growth }, 'growth')}
        />
        {input('step', messages.eachTier)}
      </span>
      <span>{t(messages.rounding)}</span>
      <Select
        label={messages.rounding}
        options={[...roundings].map(([value, each]) => ({ value, label: describeRounding(each) }))}
        value={idOf(rule.rounding)}
        onChange={(id) => onChange({ ...rule, rounding: roundings.get(id) ?? null }, 'rounding')}
      />
    </div>
  );
}
