/** The API of a browser scenario. A module exports a `Declaration`, and imports nothing from Runboard at run time. */
export type Declaration = (s: Steps) => void;

/** The value of an earlier step. Read it with `await t.read(handle)`. */
export interface Handle<T> {
  /** Never set: it carries the value's type. */
  readonly valueType?: T;
}

export type Body<T> = (t: StepContext) => T | Promise<T>;

/** What the scenario runs with. Asking for what its Java declaration lacks throws. */
export interface Inputs {
  /** The name of the current variant. */
  variant(): string;
  /** A number for an integer and for a duration's milliseconds, a boolean for a flag, and else text. */
  parameter(name: string): string | number | boolean;
}

/** Where steps are declared. They run later, in order, unless this is a parallel block. */
export interface Steps extends Inputs {
  /** A "Given" step that gives a value. */
  given<T>(name: string, body: Body<T>): Handle<T>;
  /** A "Given" step that gives no value. */
  setUp(name: string, body: Body<unknown>): void;
  /** A "When" step that gives a value. */
  when<T>(name: string, body: Body<T>): Handle<T>;
  /** A "When" step that gives no value. */
  act(name: string, body: Body<unknown>): void;
  /** A "Then" step. It fails if its function returns false. */
  then(name: string, body: Body<unknown>): void;
  /** Steps in order under one heading. Declare them in the function, or on what this returns. */
  group(name: string, steps?: Declaration): Steps;
  /** Steps that run at once. All of them run, even if one fails. */
  parallel(name: string, steps?: Declaration): Steps;
  /** One iteration per item, in order. */
  loop<T>(name: string, items: Iterable<T>, steps: (each: Steps, item: T) => void): void;
}

/** Named comparisons, shown in order. A failed check fails its step, even if the error that it throws is caught. */
export interface Checks {
  /** Arrays, objects, maps, sets and dates compare by content. */
  check(name: string, expected: unknown, actual: unknown): void;
  /** The claim reads after the name, such as "is even". */
  checkThat<T>(name: string, actual: T, claim: string, test: (actual: T) => boolean): void;
  /** Reads the actual value until it is as expected, for five seconds by default. An error counts as "not yet". */
  eventually(name: string, expected: unknown, actual: () => unknown): Promise<void>;
  /** Has the host's judge decide whether the text meets the rubric, within a minute by default. Only its yes passes. */
  judge(rubric: string, text: string): Promise<void>;
  /** Checks that let the step go on when they fail. The step still fails when it ends. */
  softly(): Checks;
  /** Checks whose `eventually` and `judge` wait this many milliseconds. */
  within(millis: number): Checks;
}

/** What a running step can do. */
export interface StepContext extends Checks, Inputs {
  /** Counts from 1. */
  readonly attempt: number;
  /** Aborted on a cancel or a timeout. A step that goes on for two seconds after that is left behind as stuck. */
  readonly signal: AbortSignal;
  /** A same-origin frame for driving the application's pages. It lasts for the attempt. */
  readonly frame: Frame;
  /** Gives an earlier step's value, and draws the edge. It waits for a parallel sibling. */
  read<T>(handle: Handle<T>): Promise<T>;
  /** `fetch` with the reader's own cookies, for a path below the application's root, with `signal` and the CSRF header. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
  note(label: string, value: unknown): void;
  log(line: string): void;
  /** Keeps a file with the step, which waits for the upload. It never rejects: the step's log says what was left out. */
  attach(name: string, mediaType: string, content: Blob | string): Promise<void>;
  /** Masks this text in all that the run records from now on, and returns it. */
  secret(value: string): string;
  /** Returns the value, and closes it when the attempt ends, however it ends. The newest cleanup runs first. */
  cleanUp<T>(value: T, close: (value: T, t: StepContext) => unknown): T;
  /** A cleanup with a name of its own. */
  after(name: string, cleanup: Body<unknown>): void;
  /** Ends this step and reports the scenario as skipped. Cleanups still run. */
  skip(reason: string): never;
}

/** Each method that takes a selector waits up to five seconds for it to match. */
export interface Frame {
  /** The page that is open, for whatever the methods below do not cover. */
  readonly document: Document;
  /** Loads a path below the application's root. Rejects if it answers with a status of 400 or more. */
  open(path: string): Promise<void>;
  find(selector: string): Promise<HTMLElement>;
  /** Waits for the element to be visible and enabled, too, and then for any page that the click loads. */
  click(selector: string): Promise<void>;
  /** Sets an input, a text area or a select, and fires `input` and `change`. Click a checkbox or a radio button. */
  fill(selector: string, value: string | number): Promise<void>;
  /** The trimmed text of the first match right now, or null. It does not wait, so it suits `eventually`. */
  text(selector: string): string | null;
  /** Attaches a drawing of the page, made from its markup and styles. It never rejects. */
  screenshot(name?: string): Promise<void>;
  /** Does the same after this step and each later one of the attempt, passed or failed, while a page is open. */
  screenshotEachStep(): void;
}
