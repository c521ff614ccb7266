import type { ReviewClass, RunSummary } from '../../generated/records';
import { Remembered } from '../../model/remembered';

/** What the reader has written, and the review and the ending of the run that they began from. */
export interface Draft {
  verdict?: ReviewClass;
  note: string;
  revision: number;
  endedAt?: number;
}

/** Keeps a run's draft through a reload, another page or a new sign-in. */
export class KeptDraft {
  private readonly kept: Remembered;

  constructor(private readonly run: RunSummary) {
    this.kept = new Remembered('sessionStorage', `runboard:review-draft:${run.id}`);
  }

  /** Unless one is kept, it starts as the run's latest review. */
  open(): Draft {
    const { standing, endedAt } = this.run;
    const { verdict, note = '', revision = 0 } = standing?.review ?? standing?.lapsed ?? {};
    const text = this.kept.get();
    return text ? (JSON.parse(text) as Draft) : { verdict, note, revision, endedAt };
  }

  keep(draft: Draft | undefined): void {
    this.kept.set(draft ? JSON.stringify(draft) : '');
  }
}
