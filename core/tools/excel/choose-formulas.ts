import type { Text } from '#core/base/text/text.ts';
import type { Json } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Rule } from '#core/engine/schema/descriptor.ts';
import { objectToResult } from './check-value.ts';
import { messages } from './messages.ts';
import { Untranslatable } from './parse-excel.ts';
import { findPlacedCell, type PlacedCell } from './placements.ts';
import type { ExcelFormula } from './source-book.ts';
import type { Ground } from './spell-cells.ts';
import { createTranslator } from './translate.ts';

/** One of the workbook's formulas on its way into the project. */
export class Candidate {
  readonly excel: ExcelFormula;
  readonly home: PlacedCell;
  readonly saved: Json | Rule;
  /** Ours, for as long as it has given what Excel saved. */
  formula: string | undefined;
  /** Why the last one tried would not do. */
  reason: Text = messages.inKey;
  private readonly tries: Iterator<string | Untranslatable>;
  private readonly values: Resolver;

  constructor(excel: ExcelFormula, home: PlacedCell, tries: Iterable<string | Untranslatable>, values: Resolver) {
    this.excel = excel;
    this.home = home;
    this.tries = tries[Symbol.iterator]();
    this.values = values;
    this.saved = (values.cell(home.table, home.key, home.column)?.value ?? null) as Json | Rule;
    this.moveOn();
  }

  /** Takes the next translation that is right while every other cell holds its saved value. */
  moveOn(): void {
    const refused = this.formula;
    this.formula = undefined;
    for (let next = this.tries.next(); !next.done; next = this.tries.next()) {
      const tried = next.value;
      if (tried === refused) continue;
      const objection =
        tried instanceof Untranslatable
          ? tried.reason
          : objectToResult(this.values.evaluate(tried, this.home), this.saved);
      if (objection) this.reason = objection;
      else if (typeof tried === 'string') {
        this.formula = tried;
        return;
      }
    }
  }
}

/** The formulas that went to each column or setting, with the best translation of each. */
export function chooseFormulas(ground: Ground): Candidate[][] {
  const byColumn = new Map<unknown, { excel: ExcelFormula; home: PlacedCell }[]>();
  for (const excel of ground.book.formulas) {
    const home = findPlacedCell(ground.placements, excel);
    if (!home) continue;
    const id = `${ground.placements.indexOf(home.placement)}.${home.column}`;
    const cells = byColumn.get(id) ?? [];
    byColumn.set(id, cells);
    cells.push({ excel, home });
  }
  const [translate, values] = [createTranslator(ground), new Resolver(ground.project)];
  return [...byColumn.values()].map((cells) => {
    const filled = cells.map(({ excel, home }) => translate(excel, home, 'filled'));
    const counts = countEach(filled);
    const running = cells.map(({ excel, home }) => translate(excel, home, 'running'));
    const isRunning = countEach(running).size === 1 && running.length === cells[0]?.home.placement.records.size;
    return cells.map(({ excel, home }, at) => {
      const table = ground.schema.tables.get(home.table);
      function* listTries() {
        if (home.column === 'key' || home.column === table?.parent) return;
        if (isRunning && typeof running[at] === 'string') yield running[at];
        const asFilled = filled[at];
        if (typeof asFilled === 'string' && counts.get(asFilled) !== 1) yield asFilled;
        const alone = translate(excel, home, 'alone');
        // A formula that only passes on a blank gives 0 in Excel.
        if (typeof alone === 'string' && ground.book.valueAt(excel) === 0 && values.evaluate(alone, home) === null)
          yield `sum(${alone})`;
        yield alone;
      }
      return new Candidate(excel, home, listTries(), values);
    });
  });
}

export function countEach<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
