import { parseRoute, routePath } from '../../client/route';
import type { RunChoice } from '../../view/selection';

/** A place in a report: what follows the run's id in the console's address, kept in the hash. */
export interface Place {
  choice: RunChoice;
  replay?: boolean;
}

const RUN = 'report';

export function placeAt(hash: string): Place {
  const [, path = '', query = ''] = /^#?([^?]*)(.*)$/s.exec(hash) ?? [];
  const route = parseRoute(`runs/${RUN}${path}`, new URLSearchParams(query));
  return route.page === 'run' ? route : { choice: {} };
}

/** Never empty, since a link to a bare "#" scrolls. */
export function hashOf({ choice, replay }: Place): string {
  return `#${routePath({ page: 'run', run: RUN, choice, replay }).slice(`runs/${RUN}`.length) || '/'}`;
}
