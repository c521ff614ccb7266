const CUT_SHORT = 'This report is cut short or damaged. Get the whole file, or make it again.';

/** The packed blocks that follow the script in a report. The browser may still be reading them. */
export class Blocks {
  /** Settles when the browser has read the whole file. */
  readonly read: Promise<void>;

  constructor(private readonly page: Document) {
    this.read = new Promise((resolve) => {
      if (page.readyState === 'loading') page.addEventListener('DOMContentLoaded', () => resolve());
      else resolve();
    });
  }

  /** Why some blocks may be missing, once the file has been read. */
  get damage(): string | undefined {
    return this.page.readyState === 'loading' || this.page.getElementById('end') ? undefined : CUT_SHORT;
  }

  /** Undefined for a block that is not there, or not all there. */
  bytes(id: string): Uint8Array<ArrayBuffer> | undefined {
    const block = this.page.getElementById(id);
    return block?.nextSibling ? fromBase64(block.textContent) : undefined;
  }

  /** Waits for a block of gzipped JSON. It rejects with a message for the reader. */
  async json<T>(id: string): Promise<T> {
    try {
      let bytes;
      while (!(bytes = this.bytes(id)) && this.page.readyState === 'loading') await this.more();
      return (await new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'))).json()) as T;
    } catch (cause) {
      throw new Error(CUT_SHORT, { cause });
    }
  }

  private async more(): Promise<void> {
    let observer: MutationObserver | undefined;
    const grown = new Promise((resolve) => (observer = new MutationObserver(resolve)));
    observer?.observe(this.page.body, { childList: true });
    await Promise.race([grown, this.read]);
    observer?.disconnect();
  }
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
