import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { Failure } from '#core/base/text/failure.ts';
import { attributeOf, childOf, childrenOf } from '../../sheets/xml.ts';
import { messages } from '../messages.ts';
import type { Incoming, IncomingUnit, Outgoing, OutgoingUnit } from './units.ts';

const STATES = { missing: 'needs-translation', stale: 'needs-review-translation', done: 'translated' };

/** What XML cannot hold in any spelling. */
const UNWRITABLE = /(?![\t\n\r\x7f-\x9f])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

const ENTITIES: Readonly<Record<string, string>> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', '\r': '#13' };
const quote = (words: string) => words.replace(UNWRITABLE, '').replace(/[&<>"\r]/g, (sign) => `&${ENTITIES[sign]};`);

function writeUnit({ address, context, source, text, status, formerSource }: OutgoingUnit): string {
  const notes = [context, ...(formerSource === undefined ? [] : [`Translated from: ${formerSource}`])];
  const approved = status === 'done' ? ' approved="yes"' : '';
  return `      <trans-unit id="${quote(address)}" resname="${quote(address)}"${approved} xml:space="preserve">
        <source>${quote(source)}</source>
        <target state="${STATES[status]}">${quote(text)}</target>
${notes.map((note) => `        <note from="developer">${quote(note)}</note>\n`).join('')}      </trans-unit>\n`;
}

/** XLIFF 1.2, which every translator's tool reads. */
export function writeXliff({ project, sourceLanguage, language, units }: Outgoing): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">
  <file original="${quote(project)}" datatype="plaintext" source-language="${quote(sourceLanguage)}" target-language="${quote(language)}">
    <body>
${units.map(writeUnit).join('')}    </body>
  </file>
</xliff>
`;
}

const nameOf = ({ name }: XmlElement) => name.replace(/^.*:/, '');
const elementsOf = ({ children }: XmlElement) => children.filter((child) => child instanceof XmlElement);

/** Those of a name, however deep in groups. */
function findAll(parent: XmlElement, names: readonly string[]): XmlElement[] {
  return elementsOf(parent).flatMap((child) => (names.includes(nameOf(child)) ? child : findAll(child, names)));
}

/** Tools wrap segments and placeholders in elements of their own. One that is empty has taken the words away. */
function readWords(element: XmlElement | undefined, onCode: (name: string) => void): string {
  const parts = (element?.children ?? []).map((child) => {
    if (!(child instanceof XmlElement)) return child instanceof XmlText ? child.text : '';
    const words = readWords(child, onCode) || (attributeOf(child, 'equiv-text') ?? attributeOf(child, 'equiv'));
    if (!words && ['x', 'bx', 'ex', 'ph', 'sc', 'ec'].includes(nameOf(child))) onCode(nameOf(child));
    return words ?? '';
  });
  return parts.join('');
}

function readUnit(unit: XmlElement): IncomingUnit {
  // In XLIFF 2, a unit's text is cut into segments.
  const parts = nameOf(unit) === 'unit' ? findAll(unit, ['segment', 'ignorable']) : [unit];
  let code: string | undefined;
  const read = (part: XmlElement, name: string) => readWords(childOf(part, name), (found) => (code ??= found));
  const readTarget = (part: XmlElement) =>
    read(part, 'target') || (nameOf(part) === 'ignorable' ? read(part, 'source') : '');
  const [source, text] = [parts.map((part) => read(part, 'source')).join(''), parts.map(readTarget).join('')];
  const states = parts.flatMap((part) => [part, ...childrenOf(part, 'target')]).map((each) => each.attributes.state);
  // Tools fill a target that is still to do with its source.
  const isUntouched = text === source && states.some((state) => /^(new|initial|needs-translation)$/.test(state ?? ''));
  return {
    address: unit.attributes.resname ?? unit.attributes.name ?? unit.attributes.id ?? '',
    source,
    text: isUntouched ? '' : text,
    doubt: states.some((state) => /^(needs-|new$|initial$)/.test(state ?? '')) ? 'review' : undefined,
    fault: code === undefined ? undefined : messages.hasCodes({ name: code }),
  };
}

/** XLIFF 1 or 2. A document type is ignored, so nothing that the file names is read. */
export function readXliff(xml: string, file: string): Incoming[] {
  let root: XmlElement | null;
  try {
    root = parseXml(xml.trimStart()).root;
  } catch (error) {
    const { line, column } = error instanceof XmlError ? error : {};
    throw new Failure(messages.badXml({ detail: (error as Error).message.replace(/ \(line.*/s, '') }), {
      file,
      line,
      column,
    });
  }
  if (!root || nameOf(root) !== 'xliff') throw new Failure(messages.notXliff, { file });
  const { trgLang } = root.attributes;
  return childrenOf(root, 'file').map((part) => ({
    language: part.attributes['target-language'] ?? trgLang,
    units: findAll(part, ['trans-unit', 'unit']).map(readUnit),
  }));
}
