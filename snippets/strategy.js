/** @param {number[]} heads */
const guess = (heads) =>
  heads.reduce((a, b) => a ^ b, 0);

/**
 * @param {number[]} heads
 * @param {number} key
 */
const flip = (heads, key) => guess(heads) ^ key;
