/** Scores for some of the passages or files, by their ids. Reused between queries, so that none allocates. */
export class Scores {
  /** The ids that have a score, in the order they got it. */
  readonly ids: number[] = [];
  private readonly values: Float64Array;

  constructor(size: number) {
    this.values = new Float64Array(size);
  }

  of(id: number): number {
    return this.values[id] ?? 0;
  }

  add(id: number, amount: number): void {
    if (amount <= 0) return;
    const before = this.of(id);
    if (before === 0) this.ids.push(id);
    this.values[id] = before + amount;
  }

  /** Returns how much the score rose. */
  raiseTo(id: number, value: number): number {
    const rise = Math.max(0, value - this.of(id));
    this.add(id, rise);
    return rise;
  }

  clear(): void {
    for (const id of this.ids) this.values[id] = 0;
    this.ids.length = 0;
  }

  /** The ids with the highest scores, best first; ties go to the lower id. */
  best(count: number): number[] {
    const order = (a: number, b: number): number => this.of(b) - this.of(a) || a - b;
    let [kept, floor] = [[] as number[], 0];
    for (const id of this.ids) {
      if (this.of(id) < floor || kept.push(id) < 3 * count) continue;
      kept = kept.sort(order).slice(0, count);
      floor = this.of(kept.at(-1) ?? id);
    }
    return kept.sort(order).slice(0, count);
  }
}
