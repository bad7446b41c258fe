import { compileRule } from '#core/engine/formula/rules.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { isRule } from '#core/engine/schema/descriptor.ts';
import type { Side } from '#core/engine/schema/ships-to.ts';
import { findRuleArray } from './packed-system.ts';
import { listShippedTables, SETTINGS } from './shape.ts';

// Worked examples, with which a game proves its own arithmetic. They are worked out from the project, not the pack.

/** Whole and broken, small and large. Each input of a rule starts at another of them. */
const SAMPLE_INPUTS = [0, 20, 2.5, 97, 54, 130, 1000];

export function listRuleVectors(resolver: Resolver, side?: Side): object[] {
  const vectors: object[] = [];
  for (const { name: table, columns } of listShippedTables(resolver.schema, side)) {
    for (const { name: column, type } of columns.values()) {
      if (type !== 'rule' || findRuleArray(resolver.schema, table, column)) continue;
      for (const row of table === SETTINGS ? [SINGLE_KEY] : resolver.keys(table)) {
        const rule = resolver.cell(table, row, column)?.value;
        if (!isRule(rule)) continue;
        for (const first of SAMPLE_INPUTS.keys()) {
          const inputs = rule.inputs.map((_, at) => SAMPLE_INPUTS[(first + at) % SAMPLE_INPUTS.length] as number);
          const value = compileRule(rule)(...inputs);
          const key = [table, row, column, String(first + 1)].filter(Boolean).join('.');
          if (Number.isFinite(value)) vectors.push({ key, table, row, column, inputs, value });
        }
      }
    }
  }
  return vectors;
}
