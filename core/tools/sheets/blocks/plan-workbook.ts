import { Failure } from '#core/base/text/failure.ts';
import type { Project } from '#core/engine/project/project.ts';
import { hasOrigin } from '../origin.ts';
import { type ImportHooks, type ImportOptions, planImport } from '../plan-import.ts';
import { pairSheets } from '../reading.ts';
import type { Workbook } from '../workbook.ts';
import type { Block } from './block.ts';
import { findBlocks } from './find-blocks.ts';
import { messages } from './messages.ts';
import { type BlocksPlan, planBlocks } from './plan-blocks.ts';

export interface WorkbookPlan extends BlocksPlan {
  readonly blocks: readonly Block[];
}

/** Imports all of a workbook, or of one sheet, with its formulas and no questions. Throws if nothing can be read. */
export function planWorkbook(
  before: Project,
  workbook: Workbook,
  options: ImportOptions = {},
  hooks: ImportHooks = {},
): WorkbookPlan {
  // A workbook of ours says itself what its sheets are, and knows what was edited since.
  if (hasOrigin(workbook))
    return {
      ...planImport(before, workbook, { ...options, keepsFormulas: true }, hooks),
      blocks: [],
      outcomes: [],
      leftOut: [],
    };
  const { decimalMark, removesMissing, updatesOnly, language } = options;
  const only = options.sheet === undefined ? undefined : pairSheets(before, workbook, options)[0]?.sheet.name;
  const isWanted = ({ area }: Pick<Block, 'area'>) => area.sheet === (only ?? area.sheet);
  const blocks = findBlocks(before, workbook).map((block) => (isWanted(block) ? block : { ...block, isSkipped: true }));
  const plan = planBlocks(
    before,
    workbook,
    blocks,
    { decimalMark, removesMissing, updatesOnly, language, keepsFormulas: true },
    hooks,
  );
  if (plan.placed.length > 0) return { ...plan, blocks };
  const failure = plan.outcomes.find((outcome) => outcome.failure)?.failure;
  throw new Failure(failure?.text ?? messages.noBlocks, { file: workbook.file });
}
