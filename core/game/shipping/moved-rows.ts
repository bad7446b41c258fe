import { addressOf } from '#core/engine/project/address.ts';
import type { Comparison, Risk } from '#core/tools/release/risk.ts';
import type { Findings } from '#core/tools/release/saved-system.ts';
import { messages } from './messages.ts';

/** A save holds levels only of its own template's rows, and of those with none, which every template has. */
export function compareTemplates({ shipped, next, words, follow }: Comparison, table: string): Findings {
  const found = { risks: [] as Risk[], emptied: [] as [string, string][] };
  for (const { key, template } of shipped.rows(table)) {
    const heir = follow(table, key);
    const [from, to] = [template, heir?.template] as (string | null | undefined)[];
    if (!heir || !to || (from && follow('templates', from)?.key === to)) continue;
    if (from) found.emptied.push([table, key]);
    const facts = { row: words.row(shipped, table, key), to: words.row(next, 'templates', to) };
    found.risks.push({
      kind: 'movedRow',
      address: addressOf(table, heir.key, 'template'),
      message: from
        ? messages.moved({ ...facts, from: words.row(shipped, 'templates', from) })
        : messages.narrowed(facts),
      from: key,
      to: null,
    });
  }
  return found;
}
