import { html, nothing } from 'lit';
import type { LiveRunSource } from '../../client/live-run-source';
import '../../elements/live-bar/live-bar';
import { OnDemand } from '../../elements/shared/on-demand';
import { isLive } from '../../model/run-store';
import type { ClientElement } from '../shared/client-element';
import { heldForRebuild, queuePlace } from './queue-place';
import { wayBack } from './run-trail';

type Host = ClientElement & { from: string | undefined };

/** What only a board can tell of a run, for the slots of its view. Most of the code is fetched when it is shown. */
export class RunAdditions {
  private readonly notes: OnDemand;
  private readonly review: OnDemand;
  private readonly publish: OnDemand;
  private readonly strip: OnDemand;
  private changes: Promise<unknown> | undefined;
  /** The run that was seen on the board, whose leaving it is therefore news. */
  private seenOnBoard: string | undefined;

  constructor(private readonly host: Host) {
    this.notes = new OnDemand(host, 'what is known of the runner', () => import('./run-notes'));
    this.review = new OnDemand(host, 'the review', () => import('../review/run-review'));
    this.publish = new OnDemand(host, 'publishing', () => import('../publish/run-publish'));
    this.strip = new OnDemand(host, 'the test’s history', () => import('../trends/test-strip'));
  }

  render(source: LiveRunSource) {
    const { summary } = source.store;
    if (summary && !summary.ejected) this.seenOnBoard = summary.id;
    return [
      this.renderStanding(source),
      this.renderNotes(source),
      this.renderDecisions(source),
      this.renderMark(source),
      this.renderHistory(source),
    ];
  }

  /** Fetches the line of changes, but not before the failure is drawn. Without its code, the page only lacks the line. */
  drawn(source: LiveRunSource | undefined): void {
    if (source?.store.detail?.loaded !== false && this.host.renderRoot.querySelector('rb-change-line'))
      this.changes ??= import('../comparison/change-line').catch(() => undefined);
  }

  private renderStanding({ id, store: { summary: run } }: LiveRunSource) {
    const { client } = this.host;
    const progress = client.feed.board?.progress[id];
    if (run?.status !== 'running' || run.debug || !progress) return queuePlace(client, id);
    return (
      heldForRebuild(client, run) ??
      html`<rb-live-bar brief clockless .summary=${run} .progress=${progress} .now=${this.now}></rb-live-bar>`
    );
  }

  /** Most runs have none, and do not pay for their code. */
  private renderNotes(source: LiveRunSource) {
    const { client } = this.host;
    const { offer, runner } = source.rerun;
    const evicted = this.seenOnBoard === source.id && !!source.store.summary?.ejected;
    const chooses = runner && !client.refusal;
    if (!chooses && !evicted && !offer?.marks && !client.leftOutOf(source.id)) return nothing;
    const notes = html`<rb-run-notes .client=${client} .source=${source} .evicted=${evicted}></rb-run-notes>`;
    return html`<div slot="notes">${this.notes.show(notes, nothing)}</div>`;
  }

  private renderDecisions({ store: { summary: run } }: LiveRunSource) {
    const { client, from } = this.host;
    const { reviewable, lapsed } = run?.standing ?? {};
    if (!run || (isLive(run) && !lapsed)) return nothing;
    const withReview = reviewable || lapsed;
    const changes = html`<rb-change-line .client=${client} .run=${run.id} .from=${from}></rb-change-line>`;
    const review = html`<rb-run-review .client=${client} .run=${run} .back=${wayBack(client, from)}></rb-run-review>`;
    const publish = html`<rb-run-publish .client=${client} .run=${run}></rb-run-publish>`;
    return html`<div slot="notes" class="decisions ${withReview ? 'with-review' : ''}">
      ${isLive(run) ? nothing : changes} ${withReview ? this.review.show(review, nothing) : nothing}
      ${run.standing ? this.publish.show(publish, nothing) : nothing}
    </div>`;
  }

  private renderMark({ id, store: { summary, outline, detail } }: LiveRunSource) {
    const test = outline.tests.get(detail?.test);
    if (!summary || isLive(summary) || test?.outcome !== 'failed') return nothing;
    return html`<rb-change-mark slot="mark" .client=${this.host.client} .run=${id} .test=${test.id}></rb-change-mark>`;
  }

  /** It is asked for only once the test itself has been drawn. */
  private renderHistory({ store: { summary, outline, detail } }: LiveRunSource) {
    const test = detail?.loaded ? outline.tests.get(detail.test) : undefined;
    const strip = html`<rb-test-strip .client=${this.host.client} .run=${summary} .test=${test}></rb-test-strip>`;
    return html`<div slot="history">${test ? this.strip.show(strip, nothing) : nothing}</div>`;
  }

  private readonly now = () => this.host.client.api.clock.now();
}
