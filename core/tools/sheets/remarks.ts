import { Failure } from '#core/base/text/failure.ts';
import { joinTexts, type Text, verbatim } from '#core/base/text/text.ts';
import { messages } from './messages.ts';

const MAX_FAULTS_TOLD = 5;
const MAX_CELL_NOTES = 20;

/** What an import has to say: faults, which stop it, and notes, which do not. Only the first few cells are named. */
export class Remarks {
  private readonly faults: Text[] = [];
  private readonly notes: Text[] = [];
  private readonly remedies = new Set<Text>();
  private faultCount = 0;
  private cellNoteCount = 0;

  note(text: Text): void {
    this.notes.push(text);
  }

  noteCell(cell: string, reason: Text): void {
    if (++this.cellNoteCount <= MAX_CELL_NOTES) this.notes.push(messages.atCell({ cell, reason }));
  }

  /** A remedy is told once, after all the cells that it would get past. */
  fault(cell: string, reason: Text, remedy?: Text): void {
    if (remedy) this.remedies.add(remedy);
    if (++this.faultCount <= MAX_FAULTS_TOLD) this.faults.push(messages.atCell({ cell, reason }));
  }

  throwFaults(file: string): void {
    const more = this.faultCount - this.faults.length;
    const told = more > 0 ? [...this.faults, messages.moreCells({ count: more })] : this.faults;
    if (told.length > 0) throw new Failure(joinTexts([...told, ...this.remedies], verbatim(' ')), { file });
  }

  listNotes(): Text[] {
    const more = this.cellNoteCount - MAX_CELL_NOTES;
    return more > 0 ? [...this.notes, messages.moreCells({ count: more })] : this.notes;
  }
}
