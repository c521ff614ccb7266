import type { Api } from './api';

/**
 * The console stands in for a file of the gallery that was asked for without the cookie: by a link from another site, or
 * by reloading a report, whose sandbox counts as one. Once the reader is let in, this asks again from the own origin.
 */
export function returnToGallery(api: Api, place: Pick<Location, 'hash' | 'replace'> = location): void {
  const leave = () => {
    // A new query, since the same address with a hash would load nothing.
    if (api.session && !api.lockout) place.replace(`?at=${Date.now()}${place.hash}`);
  };
  api.subscribe(leave);
  leave();
}
