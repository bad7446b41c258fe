import { unescape as unescapeUrl } from 'node:querystring';
import type { GetTextTranslation } from 'gettext-parser';
import { Failure } from '#core/base/text/failure.ts';
import type { Incoming, IncomingUnit, Outgoing, OutgoingUnit } from '#core/tools/translations/exchange/units.ts';
import { messages } from '#core/tools/translations/messages.ts';

const loadParser = async () => (await import('gettext-parser')).po;

function toEntry({ address, context, source, text, status, formerSource }: OutgoingUnit): GetTextTranslation {
  const comments = {
    extracted: context,
    ...(status === 'stale' && { flag: 'fuzzy', previous: `msgid ${JSON.stringify(formerSource)}` }),
  };
  // gettext refuses a translation that has a line break at one end where its source has none, or the other way round.
  const edged =
    text && (/^\n+/.exec(source)?.[0] ?? '') + text.replace(/^\n+|\n+$/g, '') + (/\n+$/.exec(source)?.[0] ?? '');
  return { msgctxt: address, msgid: source, msgstr: [edged], comments };
}

async function writePo({ project, sourceLanguage, language, units }: Outgoing): Promise<string> {
  const headers = {
    'Project-Id-Version': project.replace(/\s+/g, ' '),
    'PO-Revision-Date': '',
    'Last-Translator': '',
    'Language-Team': '',
    Language: language.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
    'X-Source-Language': sourceLanguage.replaceAll('-', '_'),
  };
  const translations = Object.fromEntries(units.map((unit) => [unit.address, { [unit.source]: toEntry(unit) }]));
  return (await loadParser()).compile({ charset: 'utf-8', headers, translations }).toString();
}

/**
 * A file that translate-toolkit made from XLIFF has the addresses as references, escaped as in a URL. Where
 * several texts are the same it has a context too, in which it repeats the first one's address for each of the others.
 */
function listAddresses({ msgctxt, comments }: GetTextTranslation): string[] {
  const references = (comments?.reference ?? '').split(/\s+/).map((each) => unescapeUrl(each.replaceAll('+', ' ')));
  const isRepeated = references.some((each) => each !== '' && msgctxt?.replaceAll(each, '') === '');
  return msgctxt && !isRepeated ? [msgctxt] : references;
}

function toUnits(entry: GetTextTranslation): IncomingUnit[] {
  const { msgctxt, msgid, msgstr, comments } = entry;
  if (msgid === '' && !msgctxt) return [];
  const doubt = /\bfuzzy\b/.test(comments?.flag ?? '') ? 'guess' : undefined;
  return listAddresses(entry).map((address) => ({ address, source: msgid, text: msgstr[0] ?? '', doubt }));
}

async function readPo(text: string, file: string): Promise<Incoming> {
  const parser = await loadParser();
  try {
    const { headers, translations } = parser.parse(text.replace(/\r+\n?/g, '\n'), { validation: true });
    const entries = Object.values(translations).flatMap((context) => Object.values(context));
    return { language: headers?.Language?.trim() || undefined, units: entries.flatMap(toUnits) };
  } catch (error) {
    const { message, lineNumber: line } = error as Error & { lineNumber?: number };
    throw new Failure(messages.badPo({ detail: message.replace('Error parsing PO data: ', '') }), { file, line });
  }
}

export const poFiles = { read: readPo, write: writePo };
