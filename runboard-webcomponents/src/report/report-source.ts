import type {
  DetailEdit,
  OutlineChunk,
  ReportIndex,
  Review,
  RunImages,
  SourceFile,
  SourceName,
} from '../generated/records';
import { namedAmong } from '../model/source-name';
import { loadMissingChunks } from '../model/load-outline';
import type { RunSource } from '../model/run-source';
import { RunStore } from '../model/run-store';
import { RecordingSource } from '../replay/recording-source';
import type { Blocks } from './blocks';
import { Files } from './files';
import { recordingIn } from './recording';

/** The run in a one-file report. Its store notifies when anything here changes. */
export class ReportSource implements RunSource {
  readonly store = new RunStore();
  review: Review | undefined;

  private index: ReportIndex | undefined;
  private readonly indexed: Promise<ReportIndex>;
  private readonly files: Files;
  private firstFailure: DetailEdit[] = [];
  private open: { number: number; edits: Promise<DetailEdit[]> } | undefined;
  private replayed: Promise<RunSource> | undefined;

  constructor(private readonly blocks: Blocks) {
    this.files = new Files(blocks);
    this.indexed = blocks.json<ReportIndex>('index').then((index) => (this.index = index));
    this.load().catch(this.fail);
    this.indexed.then(() => blocks.read).then(this.refresh, this.fail);
  }

  /** What the file lacks. */
  get omission(): string | undefined {
    return (this.store.problem ? undefined : this.blocks.damage) ?? this.index?.omission;
  }

  openTest(test: number | undefined): void {
    if (this.store.open(test) && test !== undefined) this.readDetail(test).catch(this.fail);
  }

  readonly attachmentUrl = (file: string) => this.files.url(file);

  readonly sourceFile = async (name: SourceName) => {
    const { sources } = await this.indexed;
    const found = namedAmong(sources, name);
    return found && this.blocks.json<SourceFile>(`source-${sources.indexOf(found)}`);
  };
  readonly images = () => this.blocks.json<RunImages>('images');

  /** The clock stopped with the last event, even if the run went on. */
  now(): number {
    return this.index?.clock ?? this.store.summary?.openedAt ?? 0;
  }

  /** Rejects with the reason why there is none. */
  replay(): Promise<RunSource> {
    return (this.replayed ??= this.indexed.then(async (index) => {
      if (index.noReplay) throw new Error(index.noReplay);
      const source = new RecordingSource(await recordingIn(this.blocks, index));
      return Object.assign(source, {
        sourceFile: this.sourceFile,
        attachmentUrl: this.attachmentUrl,
        images: this.images,
      });
    }));
  }

  private async load(): Promise<void> {
    const read = (number: number) => this.blocks.json<OutlineChunk>(`outline-${number}`);
    const [first, edits] = await Promise.all([read(0), this.blocks.json<DetailEdit[]>('first-failure')]);
    this.firstFailure = edits;
    // It comes first in the file, so the browser has read it by now.
    if (this.blocks.bytes('review')) this.review = await this.blocks.json<Review>('review');
    this.store.begin(first);
    await loadMissingChunks(this.store, read, new AbortController().signal);
  }

  private async editsOf(test: number): Promise<DetailEdit[]> {
    const { details } = await this.indexed;
    const number = details.findLastIndex((start) => start <= test);
    if (number >= 0 && this.open?.number !== number) {
      this.open = { number, edits: this.blocks.json(`details-${number}`) };
    }
    return ((await this.open?.edits) ?? []).filter((edit) => edit.test === test);
  }

  private async readDetail(test: number): Promise<void> {
    const edits = this.firstFailure[0]?.test === test ? this.firstFailure : await this.editsOf(test);
    const { summary, outline } = this.store;
    if (!summary) return;
    for (const { entities, removed } of edits.length > 0 ? edits : [{ entities: [], removed: [] }]) {
      this.store.apply({ summary, test, cursor: outline.cursor ?? 0, reset: false, more: false, entities, removed });
    }
  }

  private readonly refresh = (): void => this.store.refresh();

  private readonly fail = (error: unknown): void =>
    this.store.fail(error instanceof Error ? error.message : String(error));
}
