import { CircleAlert } from 'lucide-react';
import { CellFault } from '#core/engine/formula/fault.ts';
import type { Address } from '#core/engine/project/address.ts';
import type { Json } from '#core/engine/project/project.ts';
import { siteOf } from '#core/engine/references/site.ts';
import type { Rule } from '#core/engine/schema/descriptor.ts';
import { describeValue } from '#core/tools/assist/trial.ts';
import { AddressLink } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

interface FormulaResultProps {
  result: Json | Rule | CellFault | undefined;
  at?: Address;
  /** Half a name is no mistake yet, so a fault shows only after a pause. Give each new text a new `key`. */
  isTyped?: boolean;
}

/** What a formula comes to, or why it does not. */
export function FormulaResult({ result, at, isTyped }: FormulaResultProps) {
  if (result === undefined) return null;
  if (result instanceof CellFault) {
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
