/** Where rows lie that have one height, except for a few with something beneath them. */
export class RowOffsets {
  /** @param extras the index of each such row, in order, with the further pixels that it takes */
  constructor(
    private readonly rowHeight: number,
    private readonly extras: readonly (readonly [index: number, pixels: number])[] = [],
  ) {}

  /** For the number of rows, this is their whole height. */
  topOf(index: number): number {
    let top = index * this.rowHeight;
    for (const [tall, pixels] of this.extras) {
      if (tall >= index) break;
      top += pixels;
    }
    return top;
  }

  /** The row that covers this offset. */
  indexAt(offset: number): number {
    let above = 0;
    for (const [tall, pixels] of this.extras) {
      const bottom = (tall + 1) * this.rowHeight + above;
      if (offset < bottom) break;
      if (offset < bottom + pixels) return tall;
      above += pixels;
    }
    return Math.floor((offset - above) / this.rowHeight);
  }
}
