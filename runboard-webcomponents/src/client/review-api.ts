import type { Review, ReviewList, ReviewRequest, RunSummary } from '../generated/records';
import type { Api } from './api';

/** The routes of one run's reviews. */
export class ReviewApi {
  private readonly path: string;

  constructor(
    private readonly api: Api,
    run: string,
  ) {
    this.path = `api/runs/${encodeURIComponent(run)}`;
  }

  /** The oldest first. */
  async list(signal?: AbortSignal): Promise<Review[]> {
    return (await this.api.get<ReviewList>(`${this.path}/reviews`, {}, signal)).reviews;
  }

  async add(request: ReviewRequest): Promise<RunSummary> {
    return (await (await this.api.change('PUT', `${this.path}/review`, request)).json()) as RunSummary;
  }
}
