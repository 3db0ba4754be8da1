import { type DigitSum, digitValues, type Kaprekar } from '../rule';

/**
 * Works out the next number from how often each digit stands. It writes that number's digits, units first, and
 * returns how many there are.
 */
export type Image = (counts: Int32Array, digits: Uint8Array) => number;

/** Small enough that a column of limbs, each times its count, adds up within 32 bits. */
const LARGEST_LIMB = 2 ** 14;

export function digitSumImage(rule: DigitSum, longest: number): Image {
  const { base } = rule;
  let limbDigits = 1;
  while (base ** (limbDigits + 1) <= LARGEST_LIMB) limbDigits++;
  const limbSize = base ** limbDigits;
  const limbCount = Math.ceil(longest / limbDigits);
  const values = digitValues(rule);
  const limbs = Int32Array.from({ length: limbCount * base }, (_, at) =>
    Number((values[at % base]! / BigInt(limbSize) ** BigInt(Math.floor(at / base))) % BigInt(limbSize)),
  );
  const spellings = new Uint8Array(limbSize * limbDigits);
  for (let limb = 0, at = 0; limb < limbSize; limb++) {
    for (let rest = limb, place = 0; place < limbDigits; place++, rest = Math.floor(rest / base))
      spellings[at++] = rest % base;
  }

  return (counts, digits) => {
    let length = 0;
    for (let limb = 0, carry = 0; limb < limbCount; limb++) {
      let total = carry;
      for (let digit = 0; digit < base; digit++) total += counts[digit]! * limbs[limb * base + digit]!;
      carry = (total / limbSize) | 0;
      const from = (total - carry * limbSize) * limbDigits;
      for (let at = 0; at < limbDigits && length < longest; at++) digits[length++] = spellings[from + at]!;
    }
    while (length > 1 && digits[length - 1] === 0) length--;
    return length;
  };
}

export function kaprekarImage({ base, digits: length, dropZeros }: Kaprekar): Image {
  const rising = new Uint8Array(length);
  return (counts, digits) => {
    for (let digit = 0, at = 0; digit < base; digit++) {
      for (let left = counts[digit]!; left > 0; left--) rising[at++] = digit;
    }
    for (let at = 0, borrow = 0; at < length; at++) {
      const difference = rising[at]! - rising[length - 1 - at]! + borrow;
      borrow = difference >> 31;
      digits[at] = difference + (base & borrow);
    }
    // The only answers that begin with a zero are 0 and the likes of 0999, and 999 goes on just as 9999 does.
    if (dropZeros && digits[length - 1] === 0) digits[length - 1] = digits[0]!;
    return length;
  };
}
