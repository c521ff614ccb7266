import { Observable } from '../model/observable';

/** How long after its last move the scrubber counts as let go. */
const SETTLE_MILLIS = 200;

/** The place in a recording, and its movement. It notifies when anything here changes. */
export class Player extends Observable {
  /** The index of the frame on show. */
  frame: number;
  /** The time since the recording's start, which goes on between frames. */
  millis: number;
  playing = false;
  scrubbing = false;

  private rate = 1;
  private animation = 0;
  private settling: ReturnType<typeof setTimeout> | undefined;

  /** @param times when each frame is due */
  constructor(private readonly times: readonly number[]) {
    super();
    this.frame = this.lastFrame;
    this.millis = this.duration;
  }

  get lastFrame(): number {
    return this.times.length - 1;
  }

  get duration(): number {
    return this.times.at(-1) ?? 0;
  }

  /** 1 is the pace of the run itself. */
  get speed(): number {
    return this.rate;
  }

  set speed(speed: number) {
    this.rate = speed;
    this.notify();
  }

  /** Goes on from here or, at the end, starts again. */
  play(): void {
    if (this.playing) return;
    if (this.frame === this.lastFrame) this.seek(0);
    this.playing = true;
    let last: number | undefined;
    const tick = (now: number) => {
      this.animation = requestAnimationFrame(tick);
      this.advance(now - (last ?? now));
      last = now;
    };
    this.animation = requestAnimationFrame(tick);
    this.notify();
  }

  pause(): void {
    cancelAnimationFrame(this.animation);
    this.playing = false;
    this.notify();
  }

  restart(): void {
    this.seek(0);
    this.play();
  }

  /** Shows the frame with this index, or the nearest that there is. */
  seek(frame: number): void {
    this.frame = Math.max(0, Math.min(this.lastFrame, Math.round(frame) || 0));
    this.millis = this.times[this.frame] ?? 0;
    this.notify();
  }

  /** Pauses and seeks, as one of many quick moves. */
  scrub(frame: number): void {
    clearTimeout(this.settling);
    this.scrubbing = true;
    this.settling = setTimeout(() => {
      this.scrubbing = false;
      this.notify();
    }, SETTLE_MILLIS);
    if (this.playing) this.pause();
    this.seek(frame);
  }

  private advance(realMillis: number): void {
    this.millis = Math.min(this.duration, this.millis + realMillis * this.rate);
    while ((this.times[this.frame + 1] ?? Infinity) <= this.millis) this.frame++;
    if (this.frame === this.lastFrame) this.pause();
    else this.notify();
  }
}
