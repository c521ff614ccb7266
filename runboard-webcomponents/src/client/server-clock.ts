/** The server's time, estimated from the `Date` header of its answers. */
export class ServerClock {
  private offset = 0;

  now(): number {
    return Date.now() + this.offset;
  }

  /** The header is cut to the second, so it only bounds the offset; the estimate moves no further than it must. */
  observe(header: string | null, askedAt: number): void {
    const date = Date.parse(header ?? '');
    if (Number.isNaN(date)) return;
    const least = date - Date.now();
    const most = date + 1000 - askedAt;
    if (this.offset < least || this.offset > most) this.offset = least;
  }
}
