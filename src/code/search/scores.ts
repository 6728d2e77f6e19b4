/** The positions of the highest values above zero, best first; ties go to the lower position. */
export function highest(values: Float32Array, count: number): number[] {
  const best: number[] = [];
  let floor = 0;
  for (let id = 0; id < values.length; id++) {
    const value = values[id] as number;
    if (value <= floor) continue;
    let at = Math.min(best.length, count - 1);
    for (; at > 0 && (values[best[at - 1] as number] as number) < value; at--) best[at] = best[at - 1] as number;
    best[at] = id;
    if (best.length === count) floor = values[best[count - 1] as number] as number;
  }
  return best;
}

/** Scores for some of the passages or files, by their ids. Reused between queries, so that none allocates. */
export class Scores {
  size = 0;
  private readonly order: Int32Array;
  private readonly values: Float32Array;

  constructor(capacity: number) {
    this.order = new Int32Array(capacity);
    this.values = new Float32Array(capacity);
  }

  /** The ids that have a score, in the order they got it. The next change overwrites them. */
  get ids(): Int32Array {
    return this.order.subarray(0, this.size);
  }

  of(id: number): number {
    return this.values[id] ?? 0;
  }

  add(id: number, amount: number): void {
    this.raiseTo(id, this.of(id) + amount);
  }

  /** Returns whether the score rose. */
  raiseTo(id: number, value: number): boolean {
    const before = this.of(id);
    if (!(Math.fround(value) > before)) return false;
    if (before === 0) this.order[this.size++] = id;
    this.values[id] = value;
    return true;
  }

  clear(): void {
    while (this.size > 0) this.values[this.order[--this.size] as number] = 0;
  }

  /** As `highest`, for when few ids have a score. */
  best(count: number): number[] {
    const { values } = this;
    return [...this.ids].sort((a, b) => (values[b] as number) - (values[a] as number) || a - b).slice(0, count);
  }
}
