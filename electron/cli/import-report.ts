import type { Language, Text } from '#core/base/text/text.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { nameRange } from '#core/tools/sheets/blocks/left-out.ts';
import type { WorkbookPlan } from '#core/tools/sheets/blocks/plan-workbook.ts';
import type { ImportPlan } from '#core/tools/sheets/plan-import.ts';
import { messages } from './sheets-messages.ts';

const MAX_LINES = 50;

export function shorten<Item>(items: readonly Item[], describe: (item: Item) => Text | string): (Text | string)[] {
  const count = items.length - MAX_LINES;
  return [...items.slice(0, MAX_LINES).map(describe), ...(count > 0 ? [messages.more({ count })] : [])];
}

export function describeBlocks(plan: WorkbookPlan, language: Language) {
  const blocks = plan.blocks.flatMap(({ area, kind, isSideways = false }, at) => {
    const { table, rows, settings } = plan.outcomes[at] ?? {};
    return table === undefined ? [] : { range: nameRange(area), kind, table, transposed: isSideways, rows, settings };
  });
  const leftOut = plan.leftOut.map(({ area, cells, reason }) => ({
    range: nameRange(area),
    cells,
    reason: reason[language],
  }));
  return {
    json: { blocks, leftOut },
    lines: shorten(blocks, ({ range, table, transposed, rows = 0, settings }) =>
      settings
        ? messages.settingsBlock({ range, names: settings.join(', ') })
        : (transposed ? messages.sidewaysBlock : messages.tableBlock)({ range, table, count: rows }),
    ),
    leftOutLines: shorten(leftOut, ({ range, reason }) => messages.leftOut({ range, reason })),
  };
}

export function describeFormulas({ formulas }: ImportPlan, language: Language) {
  if (!formulas) return undefined;
  const { kept } = formulas;
  const frozen = formulas.frozen.map(({ cell, address, reason }) => ({ cell, address, reason: reason[language] }));
  // A formula that was filled down fails alike in every row.
  const groups = new Map<string, { cell: string; reason: string; count: number }>();
  for (const { cell, address, reason } of frozen) {
    const { table, column } = parseAddress(address);
    const id = JSON.stringify([table, column, reason.replace(/[\d.]+/g, '')]);
    const group = groups.get(id);
    if (group) group.count++;
    else groups.set(id, { cell, reason, count: 0 });
  }
  const count = kept + frozen.length;
  return {
    json: { formulas: { kept, frozen } },
    lines: [
      ...(count > 0 ? [messages.keptFormulas({ kept, count })] : []),
      ...shorten([...groups.values()], (group) => (group.count > 0 ? messages.frozenMany : messages.frozen)(group)),
    ],
  };
}
