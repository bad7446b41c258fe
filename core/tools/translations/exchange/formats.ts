import { utf8ToBytes } from '@noble/hashes/utils.js';
import { Failure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { getSourceLanguage, listLanguageTags } from '#core/engine/texts/translated.ts';
import { decodeText } from '../../host/decode-text.ts';
import { detectSheetEncoding, readWorkbook } from '../../sheets/read-workbook.ts';
import { checkFileBytes } from '../../sheets/size-guard.ts';
import { messages } from '../messages.ts';
import { readTextSheets, writeTextsCsv, writeTextsXlsx } from './sheet.ts';
import type { Incoming, Outgoing } from './units.ts';
import { readXliff, writeXliff } from './xliff.ts';

export const TEXT_FORMATS = ['xlf', 'po', 'xlsx', 'csv'] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

/** The library for PO files needs Node, so the host reads and writes them. */
export interface PoFiles {
  read(text: string, file: string): Incoming | Promise<Incoming>;
  write(outgoing: Outgoing): string | Promise<string>;
}

const extensionOf = (file: string) => file.replace(/^.*\./, '').toLowerCase();

export function requireFormat(file: string): TextFormat {
  const format = TEXT_FORMATS.find((known) => known === extensionOf(file).replace(/^xliff$/, 'xlf'));
  if (format) return format;
  throw new Failure(messages.badExtension, { file });
}

export async function writeTexts(outgoing: Outgoing, format: TextFormat, po: PoFiles): Promise<Uint8Array> {
  if (format === 'xlsx') return writeTextsXlsx(outgoing);
  return utf8ToBytes(await { xlf: writeXliff, csv: writeTextsCsv, po: po.write }[format](outgoing));
}

/** Goes by what the file holds, since translators' tools have many extensions. */
export async function readTexts(
  resolver: Resolver,
  { bytes, file, wanted }: { bytes: Uint8Array; file: string; wanted?: string | undefined },
  po: PoFiles,
): Promise<Incoming[]> {
  checkFileBytes(bytes.length, file);
  const encoding = await detectSheetEncoding(bytes);
  if (encoding !== undefined && !/^(xlsx?|csv|tsv)$/.test(extensionOf(file))) {
    const text = decodeText(bytes, file, encoding);
    if (/^\s*</.test(text) || /xl(if)?f$/.test(extensionOf(file))) return readXliff(text, file);
    if (/^[ \t]*msgid[ \t]+"/m.test(text) || extensionOf(file) === 'po') return [await po.read(text, file)];
  }
  const known = [...listLanguageTags(resolver), ...(wanted === undefined ? [] : [wanted])];
  return readTextSheets(readWorkbook(bytes, file, undefined, encoding), getSourceLanguage(resolver), known);
}
