import type { Changes, Frame, Recording, SourceName } from '../generated/records';
import { namedAmong } from '../model/source-name';
import type { RunSource } from '../model/run-source';
import { RunStore } from '../model/run-store';
import { Player } from './player';
import { readRecording } from './read-recording';
import { Track } from './track';

/** A run from a recording, at any of its frames. It starts at the last, and can execute nothing. */
export class RecordingSource implements RunSource {
  readonly store = new RunStore();
  readonly recording: Recording;
  readonly player: Player;

  private readonly tracks = new Map<number | undefined, Track>();
  private shown = -1;

  /** @param recording its text, or the object in it. If it cannot be read, the error's message is for the reader. */
  constructor(recording: unknown) {
    this.recording = readRecording(recording);
    this.recording.frames.forEach((frame, index) => {
      for (const changes of frame.changes) this.trackOf(changes.test).add(index, changes);
    });
    this.player = new Player(this.recording.frames.map(({ at }) => at));
    this.player.subscribe(() => this.show(this.player.frame));
    this.show(this.player.frame);
  }

  get scrubbing(): boolean {
    return this.player.scrubbing;
  }

  openTest(test: number | undefined): void {
    if (this.store.open(test) && test !== undefined) this.move(test, -1);
  }

  sourceFile(name: SourceName) {
    return Promise.resolve(namedAmong(this.recording.sources ?? [], name));
  }

  now(): number {
    const { clock, at } = this.frame;
    return clock + this.player.millis - at;
  }

  private get frame(): Frame {
    return this.recording.frames[this.shown] as Frame;
  }

  private show(frame: number): void {
    const from = this.shown;
    this.shown = frame;
    this.move(undefined, from);
    if (this.store.detail) this.move(this.store.detail.test, from);
  }

  private move(test: number | undefined, from: number): void {
    const { summary, cursor } = this.frame.changes[0] as Changes;
    const difference = this.trackOf(test).between(from, this.shown);
    this.store.apply({ summary, cursor, test, reset: false, more: false, ...difference });
  }

  private trackOf(test: number | undefined): Track {
    let track = this.tracks.get(test);
    if (!track) this.tracks.set(test, (track = new Track()));
    return track;
  }
}
