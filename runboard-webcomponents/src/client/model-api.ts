import type { Coverage, MergedModel, ModelList, SliceTouches } from '../generated/records';
import type { Api } from './api';
import { withQuery } from './query';

/** The routes of Event Models. */
export class ModelApi {
  constructor(private readonly api: Api) {}

  models(signal?: AbortSignal): Promise<ModelList> {
    return this.api.get('api/event-models', {}, signal);
  }

  model(name: string, signal?: AbortSignal): Promise<MergedModel> {
    return this.api.get('api/event-model', { name }, signal);
  }

  /** With no run, the server chooses the newest. */
  coverage(query: { name: string; run?: string }, signal?: AbortSignal): Promise<Coverage> {
    return this.api.get('api/event-model/coverage', query, signal);
  }

  touches(query: { name: string; slice: string; run: string }, signal?: AbortSignal): Promise<SliceTouches> {
    return this.api.get('api/event-model/touches', query, signal);
  }

  async removeSource(name: string, source: string): Promise<void> {
    await this.api.change('DELETE', withQuery('api/event-model', { name, source }));
  }
}
