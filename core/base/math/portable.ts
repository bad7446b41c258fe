import stdlibExp from '@stdlib/math-base-special-exp';
import stdlibLn from '@stdlib/math-base-special-ln';
import stdlibPow from '@stdlib/math-base-special-pow';

// JavaScript engines disagree in the last digit of `**`, `Math.exp` and `Math.log`. These are plain
// arithmetic, so whatever is worked out with them is the same in every engine, on every machine.
export const pow: (base: number, exponent: number) => number = stdlibPow;
export const exp: (power: number) => number = stdlibExp;
export const ln: (value: number) => number = stdlibLn;

/** The largest amount. It leaves room to add and compare amounts without reaching Infinity. */
export const MAX_AMOUNT = 1e300;
