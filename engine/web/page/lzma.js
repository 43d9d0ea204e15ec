// Decodes the raw LZMA stream that tools/web/pack_page.mjs embeds. It is a sixth smaller than
// deflate, the best format that every browser decodes by itself.

/** The encoder's lc. Its lp and pb are 0, so no probability depends on the position. */
export const literalContextBits = 3;

const lzmaStateCount = 12;
const firstStateAfterMatch = 7;

/** @param {number} count Each is the chance of a 0 bit, out of 2048. */
function makeProbabilities(count) {
  return new Uint16Array(count).fill(1024);
}

class RangeDecoder {
  /** The range and the code. Engines would allocate for 32-bit values in plain fields. */
  #registers = Uint32Array.of(0xffffffff, 0);
  #position = 0;
  #input;

  /** @param {string} input One byte in each character. */
  constructor(input) {
    this.#input = input;
    while (this.#position < 5) {
      this.#readByte();
    }
  }

  #readByte() {
    this.#registers[1] = (this.#registers[1] << 8) | this.#input.charCodeAt(this.#position++);
  }

  /**
   * Returns 1 if the code is at least `bound`, and narrows the range to that side of it.
   * @param {number} bound
   * @param {number} upperRange
   */
  #split(bound, upperRange) {
    const registers = this.#registers;
    const bit = registers[1] >= bound ? 1 : 0;
    registers[0] = bit ? upperRange : bound;
    registers[1] -= bit ? bound : 0;
    if (registers[0] < 1 << 24) {
      registers[0] <<= 8;
      this.#readByte();
    }
    return bit;
  }

  /**
   * @param {Uint16Array} probabilities
   * @param {number} index
   */
  readBit(probabilities, index) {
    const probability = probabilities[index];
    const bound = Math.imul(this.#registers[0] >>> 11, probability) >>> 0;
    const bit = this.#split(bound, (this.#registers[0] - bound) >>> 0);
    probabilities[index] += bit ? -(probability >> 5) : (2048 - probability) >> 5;
    return bit;
  }

  /** @param {number} bitCount Of bits that have no probability. */
  readDirectBits(bitCount) {
    let value = 0;
    for (let index = 0; index < bitCount; index++) {
      const half = this.#registers[0] >>> 1;
      value = (value << 1) | this.#split(half, half);
    }
    return value;
  }

  /**
   * Reads a number whose bits each have the bits before them as their context.
   * @param {Uint16Array} probabilities
   * @param {number} offset
   * @param {number} bitCount
   */
  readTree(probabilities, offset, bitCount, isLowBitFirst = false) {
    let node = 1;
    let reversed = 0;
    for (let index = 0; index < bitCount; index++) {
      const bit = this.readBit(probabilities, offset + node);
      node = (node << 1) | bit;
      reversed |= bit << index;
    }
    return isLowBitFirst ? reversed : node - (1 << bitCount);
  }

  /**
   * @param {Uint16Array} probabilities
   * @param {number} previousByte
   * @param {number} matchByte The byte that would have continued the latest match, or -1.
   */
  readLiteral(probabilities, previousByte, matchByte) {
    const offset = 0x300 * (previousByte >> (8 - literalContextBits));
    let isMatching = matchByte >= 0;
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const matchBit = (matchByte >> shift) & 1;
      const bit = this.readBit(
        probabilities,
        offset + node + (isMatching ? (1 + matchBit) << 8 : 0),
      );
      node = (node << 1) | bit;
      isMatching &&= bit === matchBit;
    }
    return node & 255;
  }

  /** @param {Uint16Array} probabilities */
  readLength(probabilities) {
    if (!this.readBit(probabilities, 0)) {
      return 2 + this.readTree(probabilities, 8, 3);
    }
    return this.readBit(probabilities, 1)
      ? 18 + this.readTree(probabilities, 256, 8)
      : 10 + this.readTree(probabilities, 16, 3);
  }

  /**
   * @param {Uint16Array} probabilities 256 for the slots, 128 for short distances, and 16 for the low bits of long ones.
   * @param {number} length
   */
  readDistance(probabilities, length) {
    const slot = this.readTree(probabilities, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) {
      return 1 + slot;
    }
    const bitCount = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bitCount;
    return slot < 14
      ? 1 + base + this.readTree(probabilities, 256 + base - slot, bitCount, true)
      : 1 +
          base +
          (this.readDirectBits(bitCount - 4) << 4) +
          this.readTree(probabilities, 384, 4, true);
  }
}

/**
 * @param {string} input One byte in each character.
 * @param {number} size Of the output.
 */
export function decodeLzma(input, size) {
  const decoder = new RangeDecoder(input);
  const output = new Uint8Array(size);
  const [isMatch, isRepeat, isLongRepeat] = [0, 1, 2].map(() => makeProbabilities(lzmaStateCount));
  const [matchLengths, repeatLengths, distances] = [0, 1, 2].map(() => makeProbabilities(512));
  const repeatIndices = makeProbabilities(3 * lzmaStateCount);
  const literals = makeProbabilities(0x300 << literalContextBits);
  const recentDistances = [1, 1, 1, 1];
  let state = 0;

  for (let position = 0; position < size;) {
    const isAfterMatch = state >= firstStateAfterMatch;
    if (!decoder.readBit(isMatch, state)) {
      const matchByte = isAfterMatch ? output[position - recentDistances[0]] : -1;
      output[position] = decoder.readLiteral(
        literals,
        position > 0 ? output[position - 1] : 0,
        matchByte,
      );
      position++;
      state = Math.max(state - (state < 10 ? 3 : 6), 0);
      continue;
    }

    let index = 0;
    let length = 1;
    let distance;
    if (decoder.readBit(isRepeat, state)) {
      while (index < 3 && decoder.readBit(repeatIndices, 3 * state + index)) {
        index++;
      }
      distance = recentDistances[index];
      if (index > 0 || decoder.readBit(isLongRepeat, state)) {
        length = decoder.readLength(repeatLengths);
      }
      state = isAfterMatch ? 11 : 8 + Number(length === 1);
    } else {
      index = 3;
      length = decoder.readLength(matchLengths);
      distance = decoder.readDistance(distances, length);
      state = isAfterMatch ? 10 : 7;
    }
    for (; index > 0; index--) {
      recentDistances[index] = recentDistances[index - 1];
    }
    recentDistances[0] = distance;
    for (const end = position + length; position < end; position++) {
      output[position] = output[position - distance];
    }
  }
  return output;
}
