import type {
  Attachment,
  Attempt,
  Branch,
  Check,
  Checkpoint,
  Edge,
  EntityUnion,
  HelperCall,
  LogLine,
  Note,
  SourceExcerpt,
  SourcePointer,
  Step,
  StepStatus,
  Touch,
} from '../generated/records';
import { EntityIndex } from './entity-index';
import { EntitySet } from './entity-set';

const byStep = (entity: { step: number }) => entity.step;

/** The step, or the attempt for what was recorded outside any. */
const byOwner = (entity: { step?: number; attempt: number }) => entity.step ?? entity.attempt;

/** The helper that a step or a helper stands in, or else its parent step. */
export function enclosingOf(traced: Step | HelperCall): number | undefined {
  return (traced.entity === 'step' ? traced.helper : traced.caller) ?? traced.parent;
}

/** One test's attempts, with their steps and all that the steps recorded. */
export class TestDetail extends EntitySet {
  /** Under their parent step, or under their attempt at the top. */
  readonly steps = new EntityIndex<Step>((step) => step.parent ?? step.attempt);
  /** The steps and helpers that have started, under what encloses them, or under their attempt at the top. */
  readonly trace = new EntityIndex<Step | HelperCall>((traced) => enclosingOf(traced) ?? traced.attempt);
  readonly helpers = new EntityIndex<HelperCall>((call) => call.attempt);
  readonly edges = new EntityIndex<Edge>((edge) => edge.attempt);
  readonly edgesInto = new EntityIndex<Edge>((edge) => edge.to);
  readonly edgesOutOf = new EntityIndex<Edge>((edge) => edge.from);
  readonly checks = new EntityIndex<Check>(byStep);
  readonly checkpoints = new EntityIndex<Checkpoint>(byStep);
  readonly branches = new EntityIndex<Branch>(byStep);
  readonly touches = new EntityIndex<Touch>(byOwner);
  readonly notes = new EntityIndex<Note>(byOwner);
  readonly attachments = new EntityIndex<Attachment>(byOwner);
  readonly logs = new EntityIndex<LogLine>(byOwner);
  /** The same lines, under their attempt. */
  readonly wholeLog = new EntityIndex<LogLine>((line) => line.attempt);
  /** What was printed rather than logged, under its attempt: a step's lines belong among the others. */
  readonly output = new EntityIndex<LogLine>((line) => line.attempt);

  private readonly attemptIndex = new EntityIndex<Attempt>(
    () => this.test,
    (attempt) => attempt.number,
  );
  private readonly byStatus = new EntityIndex<Step, StepStatus>((step) => step.status);
  private readonly sources = new EntityIndex<SourceExcerpt, string>((excerpt) => excerpt.file);

  private readonly indexes: Partial<Record<EntityUnion['entity'], Pick<EntityIndex<EntityUnion>, 'put' | 'remove'>[]>> =
    {
      attempt: [this.attemptIndex],
      step: [this.steps, this.byStatus],
      helper: [this.helpers],
      edge: [this.edges, this.edgesInto, this.edgesOutOf],
      check: [this.checks],
      checkpoint: [this.checkpoints],
      branch: [this.branches],
      touch: [this.touches],
      note: [this.notes],
      attachment: [this.attachments],
      log: [this.logs, this.wholeLog],
      source: [this.sources],
    };

  private readonly everyIndex = [...Object.values(this.indexes).flat(), this.output, this.trace];

  constructor(readonly test: number) {
    super();
  }

  get attempts(): readonly Attempt[] {
    return this.attemptIndex.under(this.test);
  }

  attempt(id: number | undefined): Attempt | undefined {
    return this.attemptIndex.get(id);
  }

  stepsWith(status: StepStatus, attempt: number): Step[] {
    return this.byStatus.under(status).filter((step) => step.attempt === attempt);
  }

  /** The steps whose values this one read. */
  producersOf(step: number): Step[] {
    return this.edgesInto.under(step).flatMap((edge) => this.steps.get(edge.from) ?? []);
  }

  /** The operator of the check that failed a step; "is" when no check did. */
  failedOperator(step: Step | undefined): string {
    const failed =
      step &&
      this.checks
        .under(step.id)
        .find(({ verdict, comparison }) => verdict === 'failed' && comparison.name === step.failure?.check);
    return failed?.comparison.operator ?? 'is';
  }

  excerptsOf(file: string): readonly SourceExcerpt[] {
    return this.sources.under(file);
  }

  /** The captured lines within `reach` of a pointer; none when its file was not captured. */
  linesAround({ file, line }: SourcePointer, reach: number): { number: number; text: string }[] {
    const excerpt = this.sources
      .under(file)
      .find(({ firstLine, lines }) => firstLine <= line && line < firstLine + lines.length);
    if (!excerpt) return [];
    const first = Math.max(excerpt.firstLine, line - reach);
    return excerpt.lines
      .slice(first - excerpt.firstLine, line + reach + 1 - excerpt.firstLine)
      .map((text, index) => ({ number: first + index, text }));
  }

  protected put(entity: EntityUnion): void {
    if (entity.entity === 'step' || entity.entity === 'helper') {
      if (entity.startedAt === undefined) this.trace.remove(entity.id);
      else this.trace.put(entity);
    }
    if (entity.entity === 'log' && entity.stream) this.output.put(entity);
    else for (const index of this.indexes[entity.entity] ?? []) index.put(entity);
  }

  protected remove(id: number): void {
    for (const index of this.everyIndex) index.remove(id);
  }
}
