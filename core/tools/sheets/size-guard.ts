import { Failure } from '#core/base/text/failure.ts';
import { messages } from './messages.ts';
import { LIMITS, MEGABYTE } from './workbook.ts';

export function checkFileBytes(bytes: number, file: string): void {
  if (bytes > LIMITS.fileBytes) throw new Failure(messages.tooLarge({ limit: LIMITS.fileBytes / MEGABYTE }), { file });
}

/** Is told of each row as it is read, so that a file past a limit is refused there and not at its end. */
export function createSizeGuard(file: string): (sheet: string, rowCount: number, width: number) => void {
  let cells = 0;
  return (sheet, rowCount, width) => {
    cells += width;
    if (rowCount > LIMITS.rows + LIMITS.headerRows)
      throw new Failure(messages.tooManyRows({ sheet, limit: LIMITS.rows }), { file });
    if (width > LIMITS.columns) throw new Failure(messages.tooManyColumns({ sheet, limit: LIMITS.columns }), { file });
    if (cells > LIMITS.cells) throw new Failure(messages.tooManyCells({ limit: LIMITS.cells }), { file });
  };
}
