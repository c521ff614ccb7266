import type { SourceFile, SourceName } from '../generated/records';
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

  /**
   * The open test's file; undefined until the first answer. A draft is fetched again when the run has ended, a missing
   * file while it runs.
   */
  get(file: string): KeptFile | undefined {
    const { summary } = this.source.store;
    const live = summary !== undefined && isLive(summary);
    const name = this.nameOf(file);
    const answer = this.answers.get(keyOf(name));
    const final = answer?.file && !answer.file.draft;
    if (!answer || answer.due || (!final && answer.live !== live)) void this.ask(name, live);
    return answer;
  }

  retry(file: string): void {
    this.expire(keyOf(this.nameOf(file)));
  }

  private nameOf(file: string): SourceName {
    const { outline, detail } = this.source.store;
    const test = outline.tests.get(detail?.test);
    return { file, module: test && outline.pathOf(test).slice(0, -1)[0] };
  }

  private expire(key: string): void {
    const answer = this.answers.get(key);
    if (answer) answer.due = true;
    this.notify();
  }

  private async ask(name: SourceName, live: boolean): Promise<void> {
    const key = keyOf(name);
    if (this.asking.has(key)) return;
    this.asking.add(key);
    const answer: KeptFile = await Promise.resolve(this.source.sourceFile?.(name)).then(
      (file) => ({ file }),
      (error: unknown) => ({ file: this.answers.get(key)?.file, problem: (error as Error).message }),
    );
    this.asking.delete(key);
    this.answers.set(key, { ...answer, live, due: false });
    if (live && !answer.file) setTimeout(() => this.expire(key), AGAIN_MILLIS);
    this.notify();
  }
}

function keyOf({ file, module }: SourceName): string {
  return JSON.stringify([file, module]);
}
