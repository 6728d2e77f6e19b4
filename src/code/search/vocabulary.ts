const SPACE = 32;
/** A slot holds a word's two hashes and its number. */
const SLOT = 3;
export const NO_WORD = 0;

/**
 * Numbers the words of space-separated texts, from 1. A word is known by 64 bits of hash, so no string is made or
 * compared, which would take most of the time of indexing.
 */
export class Vocabulary {
  size = 0;
  private mask = 1023;
  private slots = new Int32Array(SLOT * (this.mask + 1));

  /**
   * Writes the number of each word of `text` into `target` from `offset`, and returns where it stopped. Unless it
   * `learns`, a word that it has not met is `NO_WORD`.
   */
  encode(text: string, target: Int32Array, offset: number, learns: boolean): number {
    let next = offset;
    for (let at = 0; at < text.length; at++) {
      let first = 1;
      let second = 1;
      for (; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === SPACE) break;
        first = Math.imul(first ^ code, 0x01000193);
        second = Math.imul(((second << 13) | (second >>> 19)) ^ code, 0x5bd1e995);
      }
      const slot = this.slotOf(first, second);
      if (learns && this.slots[slot + 2] === NO_WORD) target[next++] = this.add(first, second);
      else target[next++] = this.slots[slot + 2] as number;
    }
    return next;
  }

  /** The slot that has the word, or else the free one where it belongs. */
  private slotOf(first: number, second: number): number {
    const { slots, mask } = this;
    for (let probe = second ^ (second >>> 15); ; probe++) {
      const slot = SLOT * (probe & mask);
      if (slots[slot + 2] === NO_WORD || (slots[slot] === first && slots[slot + 1] === second)) return slot;
    }
  }

  private add(first: number, second: number): number {
    if (++this.size * 2 > this.mask) this.grow();
    this.place(first, second, this.size);
    return this.size;
  }

  private place(first: number, second: number, id: number): void {
    const slot = this.slotOf(first, second);
    this.slots[slot] = first;
    this.slots[slot + 1] = second;
    this.slots[slot + 2] = id;
  }

  private grow(): void {
    const old = this.slots;
    this.mask = this.mask * 2 + 1;
    this.slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 2] !== NO_WORD) this.place(old[slot] as number, old[slot + 1] as number, old[slot + 2] as number);
    }
  }
}
