// Node and browsers both have these, but the core is typed against neither.
declare function atob(text: string): string;
declare function btoa(text: string): string;

export function encodeBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Throws if the text is not base64. White space is allowed. */
export function decodeBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}
