/** Totals that come in parts. Each is held only from its first part to its last. */
export class Unfinished<Key, Total> {
  private readonly open = new Map<Key, Total>();
  private readonly partsLeft = new Map<Key, number>();

  /** `parts` has a key once for each of its parts. */
  constructor(
    parts: Iterable<Key>,
    private readonly empty: () => Total,
  ) {
    for (const key of parts) this.partsLeft.set(key, (this.partsLeft.get(key) ?? 0) + 1);
  }

  /** Has `addTo` add some `parts` to a total, and gives the total if they were its last. */
  add(key: Key, parts: number, addTo: (total: Total) => void): Total | undefined {
    const [total, left] = [this.open.get(key) ?? this.empty(), this.partsLeft.get(key)! - parts];
    addTo(total);
    this.partsLeft.set(key, left);
    if (left > 0) return void this.open.set(key, total);
    this.open.delete(key);
    return total;
  }
}
