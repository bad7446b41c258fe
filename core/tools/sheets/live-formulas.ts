import type { Text } from '#core/base/text/text.ts';
import { addressOf, isSingleTable } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import { messages } from '../excel/live/messages.ts';
import { createLiveWriter } from '../excel/live/write-live.ts';
import type { ExcelFormula } from '../excel/source-book.ts';
import type { TableOrigin } from './origin.ts';

export interface LiveReport {
  /** How many cells have an Excel formula. */
  readonly live: number;
  /** The cells whose formula has no equal, by reason, the commonest first. */
  readonly frozen: readonly { readonly reason: Text; readonly addresses: readonly string[] }[];
}

/** The Excel formulas of each table's sheet. */
export function writeLiveFormulas(
  resolver: Resolver,
  records: readonly TableOrigin[],
): { formulas: ExcelFormula[][]; report: LiveReport } {
  const write = createLiveWriter(resolver, records);
  const frozen = new Map<string, { reason: Text; addresses: string[] }>();
  const formulas = records.map(({ table: name, sheet, rows }) => {
    const table = resolver.schema.tables.get(name) as Table;
    const columns = [...table.columns.values()];
    return rows.flatMap(({ key }, index) =>
      columns.flatMap((column, at) => {
        const written = write(table, index, column);
        const spot = isSingleTable(name) ? { row: at + 1, column: 1 } : { row: index + 1, column: at + 1 };
        if (typeof written === 'string') return { sheet, ...spot, text: written };
        if (written) {
          const group = frozen.get(written.en) ?? { reason: written, addresses: [] };
          group.addresses.push(addressOf(name, key, column.name));
          frozen.set(written.en, group);
        }
        return [];
      }),
    );
  });
  const byCount = [...frozen.values()].sort((a, b) => b.addresses.length - a.addresses.length);
  return { formulas, report: { live: formulas.flat().length, frozen: byCount } };
}

export function describeLiveReport(
  { live, frozen }: LiveReport,
  name = (address: string): string | Text => address,
): Text[] {
  return [
    messages.summary({ live }),
    ...frozen.map(({ reason, addresses }) =>
      messages.valuesOnly({ count: addresses.length, address: name(addresses[0] ?? ''), reason }),
    ),
  ];
}
