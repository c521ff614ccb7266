import { Observable } from '../model/observable';
import type { RunChoice } from '../view/selection';
import { parseRoute, routePath, type Route } from './route';

/** Keeps the current route and the browser's address the same, unless the page is the host's. */
export class Router extends Observable {
  route: Route;
  /** Whether the console is a part of the host's page, whose address and scroll position it must leave alone. */
  readonly embedded: boolean;

  /** @param embeddedAt the path below the mount at which an embedded console starts */
  constructor(
    private readonly mount: URL,
    embeddedAt?: string,
  ) {
    super();
    this.embedded = embeddedAt !== undefined;
    this.route = this.routeAt(
      embeddedAt === undefined ? location.href : mount.href + embeddedAt.replace(/^\//, ''),
    ) ?? { page: 'runs' };
  }

  start(): void {
    if (!this.embedded) window.addEventListener('popstate', this.readAddress);
  }

  stop(): void {
    window.removeEventListener('popstate', this.readAddress);
  }

  href(route: Route): string {
    return new URL(routePath(route), this.mount).href;
  }

  /** The address of a run whose trail leads back to the page that is shown now. */
  runFromHere(run: string, choice: RunChoice = {}): string {
    return this.href({ page: 'run', run, choice, from: routePath(this.route) });
  }

  /** Undefined for an address outside the mount. */
  routeAt(href: string): Route | undefined {
    const url = new URL(href);
    if (url.origin !== this.mount.origin || !`${url.pathname}/`.startsWith(this.mount.pathname)) return undefined;
    return parseRoute(url.pathname.slice(this.mount.pathname.length), url.searchParams);
  }

  /** @param replace leaves no entry for Back, as for each letter of a search */
  go(route: Route, replace = false): void {
    if (!this.embedded && route.page !== this.route.page) window.scrollTo(0, 0);
    this.route = route;
    this.notify();
    if (this.embedded) return;
    const href = this.href(route);
    if (replace || href === location.href) history.replaceState(null, '', href);
    else history.pushState(null, '', href);
  }

  private readonly readAddress = (): void => {
    this.route = this.routeAt(location.href) ?? { page: 'runs' };
    this.notify();
  };
}
