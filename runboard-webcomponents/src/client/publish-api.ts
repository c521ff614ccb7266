import type { PublishAnswer, PublishAnswers, PublishRequest } from '../generated/records';
import type { Api } from './api';

/** The most that the server takes in one request. */
const AT_ONCE = 500;

/** Publishing changes what is stored. The right named "publish" only appends results. */
export function publishRefusal({ api }: { api: Api }): string | undefined {
  return api.session?.rights.includes('manage') ? undefined : 'Publishing a run needs the "manage" right.';
}

/** Answers for each run as soon as it is in line. What becomes of it then shows in its standing. */
export async function publishRuns({ api }: { api: Api }, ids: readonly string[]): Promise<PublishAnswer[]> {
  const answers: PublishAnswer[] = [];
  for (let first = 0; first < ids.length; first += AT_ONCE) {
    const request: PublishRequest = { runs: ids.slice(first, first + AT_ONCE) };
    const response = await api.change('POST', 'api/publications', request);
    answers.push(...((await response.json()) as PublishAnswers).runs);
  }
  return answers;
}

export function galleryAddress({ api }: { api: Api }): string {
  return api.url('api/gallery/index.html');
}
