import { ConsoleClient } from './client/console-client';
import './pages/console/console';

// This script is served from assets/ below the mount, wherever a context path or a proxy has put that.
const script = import.meta.url;
const element = document.createElement('rb-console');
element.client = new ConsoleClient(new URL('..', script));
element.addEventListener('rb-title', (event) => (document.title = `${event.detail} · Runboard`));
// The browser would resolve the icon's relative address again after each navigation within the page.
for (const icon of document.querySelectorAll<HTMLLinkElement>('link[rel=icon]')) icon.setAttribute('href', icon.href);
document.body.append(element);
const { api } = element.client;
if (location.href.startsWith(api.url('api/gallery/'))) {
  void import('./client/gallery-entrance').then(({ returnToGallery }) => returnToGallery(api));
}
