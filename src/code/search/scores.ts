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
  private size = 0;
  private readonly order: Int32Array;
  private readonly values: Float32Array;

  constructor(capacity: number) {
    this.order = new Int32Array(capacity);
    this.values = new Float32Array(capacity);
  }

  of(id: number): number {
    return this.values[id] ?? 0;
  }

  add(id: number, amount: number): void {
    const before = this.values[id] as number;
    this.values[id] = before + amount;
    if (before === 0 && this.values[id] !== 0) this.order[this.size++] = id;
  }

  clear(): void {
    while (this.size > 0) this.values[this.order[--this.size] as number] = 0;
  }

  /** As `highest`, for when few ids have a score. */
  best(count: number): number[] {
    const { values, order, size } = this;
    const best: number[] = [];
    for (let next = 0; next < size; next++) {
      const id = order[next] as number;
      const value = values[id] as number;
      let at = best.length;
      for (; at > 0; at--) {
        const rival = best[at - 1] as number;
        if ((values[rival] as number) > value || (values[rival] === value && rival < id)) break;
        if (at < count) best[at] = rival;
      }
      if (at < count) best[at] = id;
    }
    return best;
  }
}
