/** The nearest number with so many significant digits: 1234 to two is 1200. */
export function roundToDigits(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

/** Drops float noise: 0.30000000000000004 is 0.3. */
export const denoise = (value: number) => roundToDigits(value, 12);

/** Like `roundToDigits`, but a whole number that is held exactly keeps every digit. */
export function roundUnlessWhole(value: number, digits: number): number {
  return Number.isSafeInteger(value) ? value : roundToDigits(value, digits);
}
