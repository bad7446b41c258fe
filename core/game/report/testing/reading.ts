import type { Cell, Document } from '#core/tools/document/blocks.ts';

/** A cell in English, with what stands beneath it after a slash. */
export function say(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  return 'words' in cell ? [cell.words, ...(cell.aside ? [cell.aside] : [])].map(say).join(' / ') : cell.en;
}

/** The rows of every table in the section whose title starts so. */
export function readRows({ sections }: Document, title: string): string[][] {
  const blocks = sections.find((section) => say(section.title).startsWith(title))?.blocks ?? [];
  return blocks.flatMap((block) => ('rows' in block ? block.rows.map((row) => row.map(say)) : []));
}
