import type { RefObject } from 'react';
import type { Text } from '#core/base/text/text.ts';
import type { Span } from '#core/engine/formula/fault.ts';
import type { Address } from '#core/engine/project/address.ts';

/** What a FormulaEditor tells whichever of its two fields is showing. */
export interface FieldProps {
  readonly label: string;
  readonly text: string;
  readonly at: Address | undefined;
  readonly fault: (Span & { readonly text: Text }) | undefined;
  readonly isFormula: boolean;
  readonly isReadOnly: boolean;
  readonly placeholder: string | undefined;
  /** A field that has the focus leaves its selection here as it goes, and the next one carries on from it. */
  readonly caret: RefObject<Span | undefined>;
  onType(text: string): void;
  /** Says whether the key was used. */
  onKey(event: KeyboardEvent): boolean;
  onCompose(isComposing: boolean): void;
}
