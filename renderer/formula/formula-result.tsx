import { CircleAlert } from 'lucide-react';
import { siteOf } from '#core/formula/assist/site.ts';
import { describeValue } from '#core/formula/assist/trial.ts';
import { Fault } from '#core/formula/fault.ts';
import type { Address } from '#core/project/address.ts';
import type { Json } from '#core/project/project.ts';
import type { Rule } from '#core/schema/descriptor.ts';
import { AddressLink } from '../controls/layout.tsx';
import { t } from '../state/appearance.ts';
import { getResolver } from '../state/project.ts';
import { messages } from './messages.ts';

interface FormulaResultProps {
  result: Json | Rule | Fault | undefined;
  at?: Address;
  /** Half a name is no mistake yet, so a fault shows only after a pause. Give each new text a new `key`. */
  isTyped?: boolean;
}

/** What a formula comes to, or why it does not. */
export function FormulaResult({ result, at, isTyped }: FormulaResultProps) {
  if (result === undefined) return null;
  if (result instanceof Fault) {
    return (
      <span className={`formula-result error-text ${isTyped ? 'is-typed' : ''}`} title={t(result.text)}>
        <CircleAlert size={13} aria-hidden />
        <span>{t(result.text)}</span>
        {result.cause && <AddressLink address={result.cause}>{t(messages.goThere)}</AddressLink>}
      </span>
    );
  }
  const shown = t(describeValue(result, siteOf(getResolver(), at).column));
  return (
    <span className="formula-result" title={shown}>
      <span>= {shown}</span>
    </span>
  );
}
