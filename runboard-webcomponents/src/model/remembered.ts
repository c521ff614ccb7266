/** A text in the browser's storage. Where storage is switched off or full, it lasts as long as the page. */
export class Remembered {
  private text: string | undefined;

  constructor(
    private readonly storage: 'localStorage' | 'sessionStorage',
    private readonly key: string,
  ) {}

  get(): string | undefined {
    try {
      return this.text ?? window[this.storage].getItem(this.key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(text: string): void {
    try {
      window[this.storage].setItem(this.key, text);
      this.text = undefined;
    } catch {
      this.text = text;
    }
  }
}
