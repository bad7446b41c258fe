import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { Failure } from '#core/base/text/failure.ts';
import { messages } from './messages.ts';

const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

const NUMBER_ATTRIBUTE = /^(x|y|width|height|tilewidth|tileheight|offsetx|offsety|rotation|id|gid|firstgid)$/;

function listChildren(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = parent?.children.filter((child) => child instanceof XmlElement) ?? [];
  return name ? elements.filter((child) => child.name === name) : elements;
}

function convertFields(node: XmlElement) {
  const attributes = Object.entries(node.attributes).map(([name, value]) => [
    name,
    NUMBER_ATTRIBUTE.test(name) ? Number(value) : value,
  ]);
  // A value of several lines is the element's text.
  const properties = listChildren(listChildren(node, 'properties')[0], 'property').map(({ attributes, text }) => ({
    name: attributes.name,
    value: attributes.value ?? text,
  }));
  return { ...Object.fromEntries(attributes), properties };
}

function convertTiles(node: XmlElement, encoding: string | undefined): string | number[] {
  if (encoding === 'base64') return node.text;
  if (encoding === 'csv') return node.text.split(',').map((gid) => (gid.trim() === '' ? Number.NaN : Number(gid)));
  return listChildren(node, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function convertLayers(parent: XmlElement): object[] {
  return listChildren(parent)
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map((layer) => {
      const [data] = listChildren(layer, 'data');
      const { encoding, compression } = data?.attributes ?? {};
      const chunks = listChildren(data, 'chunk').map((chunk) => ({
        ...convertFields(chunk),
        data: convertTiles(chunk, encoding),
      }));
      const objects = listChildren(layer, 'object').map((object) => ({
        ...convertFields(object),
        polygon: listChildren(object, 'polygon')[0] && [],
        polyline: listChildren(object, 'polyline')[0] && [],
      }));
      return {
        ...convertFields(layer),
        type: LAYER_TYPES[layer.name],
        compression,
        data: data && convertTiles(data, encoding),
        chunks,
        objects,
        layers: convertLayers(layer),
      };
    });
}

/** Gives a .tmx map the shape that Tiled's JSON has, so that one reader serves both. */
export function convertTmx(source: string): unknown {
  try {
    const { root } = parseXml(source.trimStart());
    if (root?.name !== 'map') return undefined;
    return {
      ...convertFields(root),
      infinite: root.attributes.infinite === '1',
      tilesets: listChildren(root, 'tileset').map(convertFields),
      layers: convertLayers(root),
    };
  } catch (thrown) {
    // Elements nested thousands deep overflow the stack.
    if (thrown instanceof RangeError) return undefined;
    if (!(thrown instanceof XmlError)) throw thrown;
    const { line, column } = thrown;
    throw new Failure(messages.brokenXml({ line, column }), { line, column });
  }
}
