import type { SourceFile } from '../generated/records';
import { Observable } from './observable';
import type { RunSource } from './run-source';
import { isLive } from './run-store';

const AGAIN_MILLIS = 1000;
const bySource = new WeakMap<RunSource, KeptFiles>();

/** What became of asking for a file. With neither property, the run does not have it. */
export interface KeptFile {
  file?: SourceFile;
  problem?: string;
}

/** The source files of one run, each fetched when it is first wanted. It notifies when one arrives. */
export class KeptFiles extends Observable {
  private readonly answers = new Map<string, KeptFile & { live: boolean; due: boolean }>();
  private readonly asking = new Set<string>();

  private constructor(private readonly source: RunSource) {
    super();
  }

  static of(source: RunSource): KeptFiles {
    let files = bySource.get(source);
    if (!files) bySource.set(source, (files = new KeptFiles(source)));
    return files;
  }

  /** Undefined until the first answer. A draft is fetched again when the run has ended, a missing file while it runs. */
  get(name: string): KeptFile | undefined {
    const { summary } = this.source.store;
    const live = summary !== undefined && isLive(summary);
    const answer = this.answers.get(name);
    const final = answer?.file && !answer.file.draft;
    if (!answer || answer.due || (!final && answer.live !== live)) void this.ask(name, live);
    return answer;
  }

  retry(name: string): void {
    const answer = this.answers.get(name);
    if (answer) answer.due = true;
    this.notify();
  }

  private async ask(name: string, live: boolean): Promise<void> {
    if (this.asking.has(name)) return;
    this.asking.add(name);
    const answer: KeptFile = await Promise.resolve(this.source.sourceFile?.(name)).then(
      (file) => ({ file }),
      (error: unknown) => ({ file: this.answers.get(name)?.file, problem: (error as Error).message }),
    );
    this.asking.delete(name);
    this.answers.set(name, { ...answer, live, due: false });
    if (live && !answer.file) setTimeout(() => this.retry(name), AGAIN_MILLIS);
    this.notify();
  }
}
