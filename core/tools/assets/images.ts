export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'] as const;
export type ImageType = (typeof IMAGE_TYPES)[number];

/** None of these formats can hold a script or name another file, as SVG can. */
const SIGNATURES: Readonly<Record<ImageType, RegExp>> = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250/,
};

const MAX_PIXELS = 8192 * 8192;

export const hasImageName = (path: string) => /\.(png|jpe?g|gif|webp)$/i.test(path);

/** What kind of image some bytes are, whatever the file is called. */
export function findImageType(bytes: Uint8Array): ImageType | undefined {
  const head = Array.from(bytes.subarray(0, 24), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const type = IMAGE_TYPES.find((each) => SIGNATURES[each].test(head));
  // A few kilobytes of PNG can unpack to gigabytes.
  const [width = 0, height = 0] = [32, 40].map((at) => Number.parseInt(head.slice(at, at + 8), 16));
  return type === 'image/png' && !(width * height <= MAX_PIXELS) ? undefined : type;
}
