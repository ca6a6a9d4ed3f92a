const LETTERS = 'AQgwz09_-';

/** A code with each letter in turn changed, and cut off at each place. */
export const damagedForms = (code) =>
  [...code].flatMap((letter, at) => [
    code.slice(0, at),
    code.slice(0, at) +
      [...LETTERS.slice(at % 8), ...LETTERS].find((other) => other !== letter) +
      code.slice(at + 1),
  ]);
