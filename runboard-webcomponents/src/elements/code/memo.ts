/** A value that is worked out again only when one of its inputs is another. */
export class Memo<T> {
  private last: { inputs: unknown[]; value: T } | undefined;

  of(inputs: unknown[], work: () => T): T {
    if (!this.last || this.last.inputs.some((input, at) => input !== inputs[at])) this.last = { inputs, value: work() };
    return this.last.value;
  }
}
