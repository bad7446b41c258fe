import { parseXml, XmlElement } from '@rgrove/parse-xml';

const BATCH_CHARACTERS = 100_000;
const MAX_TREE_CHARACTERS = 20_000_000;

/** Some writers give every tag a namespace prefix. */
const isNamed = (name: string, wanted: string) => name === wanted || name.endsWith(`:${wanted}`);

export function childrenOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && isNamed(child.name, name),
  );
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find(
    (child): child is XmlElement => child instanceof XmlElement && isNamed(child.name, name),
  );
}

export function attributeOf(element: XmlElement, name: string): string | undefined {
  return Object.entries(element.attributes).find(([written]) => isNamed(written, name))?.[1];
}

export function parseRoot(xml: string): XmlElement | undefined {
  if (xml.length > MAX_TREE_CHARACTERS) throw new Error('No spreadsheet has an element so large.');
  return parseXml(xml).root ?? undefined;
}

/** The items within one element, parsed a batch at a time: the tree of a whole sheet would not fit in memory. */
export function* streamElements(xml: string, container: string, item: string): Generator<XmlElement> {
  const opening = new RegExp(`<(\\w{1,20}:)?${container}(\\s[^<>]*)?>`).exec(xml);
  if (!opening || opening[0].endsWith('/>')) return;
  const prefix = opening[1] ?? '';
  const end = xml.lastIndexOf(`</${prefix}${container}>`);
  if (end < 0) throw new Error(`<${container}> is not closed.`);
  const closing = `</${prefix}${item}>`;
  for (let at = opening.index + opening[0].length; at < end; ) {
    const next = xml.indexOf(closing, at + BATCH_CHARACTERS);
    const stop = next < 0 || next > end ? end : next + closing.length;
    yield* childrenOf(parseRoot(`<batch>${xml.slice(at, stop)}</batch>`), item);
    at = stop;
  }
}

/** Excel writes what XML cannot hold as _x000D_. */
export function unescapeXml(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** The text of a string item, in all its runs but without its phonetic guide. */
export function readRichText(item: XmlElement | undefined): string {
  return unescapeXml([item, ...childrenOf(item, 'r')].map((run) => childOf(run, 't')?.text ?? '').join(''));
}

/** What XML cannot hold is written as Excel writes it, _x0007_, and so is text that only looks like that. */
export function escapeXml(text: string): string {
  const toCode = (character: string) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  return text
    .replace(/_(?=x[\da-fA-F]{4})|(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, toCode)
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
