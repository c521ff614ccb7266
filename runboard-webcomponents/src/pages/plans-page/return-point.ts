import type { Router } from '../../client/router';

interface Point {
  address: string;
  link: string;
  scrollY: number;
}

const points = new WeakMap<Router, Point>();

/** Notes where the reader leaves a list by a link. The browser's own memory acts before the runs are there again. */
export function leaveBy(router: Router, click: Event): void {
  const link = click.composedPath().find((target) => target instanceof HTMLAnchorElement);
  if (link) points.set(router, { address: router.href(router.route), link: link.href, scrollY });
}

/** Puts a reader who has come back where they were, once. */
export function comeBack(router: Router, list: HTMLElement): void {
  const point = points.get(router);
  points.delete(router);
  if (point?.address !== router.href(router.route)) return;
  const link = [...(list.shadowRoot?.querySelectorAll('a') ?? [])].find(({ href }) => href === point.link);
  (link ?? list).focus({ preventScroll: true });
  if (!router.embedded) window.scrollTo(0, point.scrollY);
}
