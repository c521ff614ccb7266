import type { Breakpoint } from '../generated/records';
import { Observable } from '../model/observable';
import { isAmong } from '../view/breakpoints';
import { Remembered } from '../model/remembered';

/** The reader's breakpoints in one application, by catalog id. They are kept in the browser. */
export class RememberedBreakpoints extends Observable {
  private readonly stored: Remembered;
  private text: string | undefined;
  private parsed = new Map<string, Breakpoint[]>();

  constructor(mount: URL) {
    super();
    this.stored = new Remembered('localStorage', `runboard:${mount.pathname}:breakpoints`);
  }

  /** The same object until something changes, also in another tab. */
  get all(): ReadonlyMap<string, readonly Breakpoint[]> {
    const text = this.stored.get();
    if (text !== this.text) this.parsed = read(text);
    this.text = text;
    return this.parsed;
  }

  of(scenario: string): readonly Breakpoint[] {
    return this.all.get(scenario) ?? [];
  }

  set(scenario: string, point: Breakpoint, on: boolean): void {
    const others = this.of(scenario).filter((each) => !isAmong([point], each));
    const all = new Map(this.all).set(scenario, on ? [...others, point] : others);
    this.stored.set(JSON.stringify([...all].filter(([, points]) => points.length > 0)));
    this.notify();
  }
}

/** Anything on this origin can write to the storage, so what is no list of breakpoints is passed over. */
function read(text: string | undefined): Map<string, Breakpoint[]> {
  try {
    const entries = JSON.parse(text ?? '[]') as [string, Breakpoint[]][];
    const whole = ({ source, name }: Breakpoint) => typeof (source ? source.file : name) === 'string';
    return new Map(entries.map(([scenario, points]) => [scenario, points.filter(whole)]));
  } catch {
    return new Map();
  }
}
