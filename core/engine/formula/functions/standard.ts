import type { FormulaFunction } from '../function.ts';
import { AGGREGATE_FUNCTIONS } from './aggregates.ts';
import { ARITHMETIC_FUNCTIONS } from './arithmetic.ts';
import { LOGIC_FUNCTIONS } from './logic.ts';
import { LOOKUP_FUNCTIONS } from './lookups.ts';
import { TEXT_FUNCTIONS } from './words.ts';

/** The functions of every project. Systems add their own. */
export const STANDARD_FUNCTIONS: readonly FormulaFunction[] = [
  ...ARITHMETIC_FUNCTIONS,
  ...LOGIC_FUNCTIONS,
  ...AGGREGATE_FUNCTIONS,
  ...LOOKUP_FUNCTIONS,
  ...TEXT_FUNCTIONS,
];
