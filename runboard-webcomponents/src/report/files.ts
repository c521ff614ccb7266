import { pictureType } from '../view/picture-type';
import type { Blocks } from './blocks';

/** The attachments in a report, each unpacked when it is first shown. */
export class Files {
  private readonly urls = new Map<string, string>();

  constructor(private readonly blocks: Blocks) {}

  url(file: string): string | undefined {
    const bytes = this.urls.has(file) ? undefined : this.blocks.bytes(`file-${file}`);
    if (bytes) {
      // Anything but a picture is only ever a download.
      const type = pictureType(file) ?? 'application/octet-stream';
      this.urls.set(file, URL.createObjectURL(new Blob([bytes], { type })));
    }
    return this.urls.get(file);
  }
}
