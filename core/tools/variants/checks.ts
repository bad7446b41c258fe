import { error, isError, type Problem } from '#core/engine/checks/problem.ts';
import { runChecks } from '#core/engine/checks/run-checks.ts';
import { isSafeFileName } from '#core/engine/files/file-layout.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { variants, variantValues } from '#core/engine/schema/variant-tables.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { messages } from './messages.ts';
import { compareSaves } from './saves.ts';
import { listVariants, objectToAddress, resolveVariant } from './view.ts';

/** The rows that define variants. */
export function* checkVariantRows(resolver: Resolver): Iterable<Problem> {
  for (const variant of listVariants(resolver.project)) {
    if (!isSafeFileName(variant)) yield error(addressOf(variants.name, variant, 'key'), messages.badKey);
    const owners = new Map<string, string>();
    for (const { key, address } of resolver.rows(variantValues, variant)) {
      const other = owners.get(address);
      const fault = other === undefined ? objectToAddress(resolver.project, address) : messages.twice({ other });
      if (fault) yield error(addressOf(variantValues.name, key, 'address'), fault);
      owners.set(address, other ?? key);
    }
  }
}

const identify = ({ address, message }: Problem) => `${address} ${message.en}`;

/** The problems of the base, and those that each variant adds to them, whichever of them the resolver shows. */
export function checkEveryVariant(resolver: Resolver, check: (resolver: Resolver) => Problem[]): Problem[] {
  const base = resolveVariant(resolver, undefined);
  const own = check(base);
  const keys = listVariants(base.project);
  if (keys.length === 0) return own;
  const known = new Set(own.map(identify));
  const added = keys.flatMap((variant) => {
    const view = resolveVariant(resolver, variant);
    const found = check(view);
    // Saves are compared by what would ship, which takes two sound projects.
    const risks = [...own, ...found].some(isError) ? [] : runChecks(view, [() => compareSaves(base, view)]);
    const name = nameOfRow(base, variants.name, variant);
    return [...risks, ...found]
      .filter((problem) => !known.has(identify(problem)))
      .map((problem) => ({
        ...problem,
        variant,
        message: messages.inVariant({ variant: name, message: problem.message }),
      }));
  });
  const all = [...own, ...added];
  return [...all.filter(isError), ...all.filter((problem) => !isError(problem))];
}
