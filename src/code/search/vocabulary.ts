const SPACE = 32;
const EMPTY = -1;

/** Numbers the words of space-separated texts. It makes no string for a word it has met, which a Map would need. */
export class Vocabulary {
  readonly ids = new Map<string, number>();
  private readonly words: string[] = [];
  private readonly hashes: number[] = [];
  private slots = new Int32Array(1024).fill(EMPTY);

  /** Writes the number of each word of `text` into `target` from `offset`, and returns where it stopped. */
  encode(text: string, target: Int32Array, offset: number): number {
    let next = offset;
    for (let start = 0, end = 0; start < text.length; start = ++end) {
      let hash = 0;
      for (; end < text.length && text.charCodeAt(end) !== SPACE; end++) {
        hash = Math.imul(hash ^ text.charCodeAt(end), 0x01000193);
      }
      target[next++] = this.idOf(text, start, end, hash ^ (hash >>> 15));
    }
    return next;
  }

  private idOf(text: string, start: number, end: number, hash: number): number {
    const mask = this.slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const id = this.slots[slot] ?? EMPTY;
      if (id === EMPTY) return this.add(text.slice(start, end), hash);
      if (this.hashes[id] === hash && isAt(this.words[id] ?? '', text, start, end)) return id;
    }
  }

  private add(word: string, hash: number): number {
    const id = this.words.push(word) - 1;
    this.hashes.push(hash);
    this.ids.set(word, id);
    if (this.words.length * 2 > this.slots.length) {
      this.slots = new Int32Array(this.slots.length * 4).fill(EMPTY);
      for (let earlier = 0; earlier < id; earlier++) this.place(earlier);
    }
    this.place(id);
    return id;
  }

  private place(id: number): void {
    const mask = this.slots.length - 1;
    let slot = (this.hashes[id] ?? 0) & mask;
    while (this.slots[slot] !== EMPTY) slot = (slot + 1) & mask;
    this.slots[slot] = id;
  }
}

function isAt(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let at = 0; at < word.length; at++) if (word.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  return true;
}
