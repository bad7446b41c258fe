const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number++) if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);

const fractionBits = (value: number) => ((value % 1) * 2 ** 32) | 0;
const ROUND_CONSTANTS = Int32Array.from(PRIMES, (prime) => fractionBits(Math.cbrt(prime)));
const rotate = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits));

type HashState = [number, number, number, number, number, number, number, number];

function mixBlock(state: HashState, words: Int32Array): HashState {
  for (let at = 16; at < 64; at++) {
    const far = words[at - 15] as number;
    const near = words[at - 2] as number;
    const spread =
      (rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3)) + (rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10));
    words[at] = (words[at - 16] as number) + (words[at - 7] as number) + spread;
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let at = 0; at < 64; at++) {
    const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const carried = (h + choice + (ROUND_CONSTANTS[at] as number) + (words[at] as number)) | 0;
    h = g;
    g = f;
    f = e;
    e = (d + carried) | 0;
    d = c;
    c = b;
    b = a;
    a = (carried + majority) | 0;
  }
  return [a, b, c, d, e, f, g, h].map((word, at) => (word + (state[at] as number)) | 0) as HashState;
}

/** As `TextEncoder` does it, which mini games lack on phones. Half of a surrogate pair becomes U+FFFD. */
function encodeUtf8(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length * 3);
  let size = 0;
  for (let at = 0; at < text.length; at++) {
    let code = text.codePointAt(at) as number;
    if (code < 0x80) {
      bytes[size++] = code;
      continue;
    }
    if (code > 0xffff) at++;
    else if (code >= 0xd800 && code <= 0xdfff) code = 0xfffd;
    let following = code < 0x800 ? 1 : code <= 0xffff ? 2 : 3;
    bytes[size++] = (0xff80 >> following) | (code >> (6 * following));
    while (following-- > 0) bytes[size++] = 0x80 | ((code >> (6 * following)) & 0x3f);
  }
  return bytes.subarray(0, size);
}

/** The SHA-256 of a text's UTF-8 bytes. Web Crypto would do, but pages on plain HTTP and some game hosts lack it. */
export function sha256(text: string): string {
  const bytes = encodeUtf8(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setUint32(padded.length - 8, Math.floor(bytes.length / 2 ** 29));
  view.setUint32(padded.length - 4, bytes.length * 8);

  let state = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime))) as HashState;
  const words = new Int32Array(64);
  for (let start = 0; start < padded.length; start += 64) {
    for (let at = 0; at < 16; at++) words[at] = view.getInt32(start + at * 4);
    state = mixBlock(state, words);
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
