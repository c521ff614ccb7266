import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function executable(): string {
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM || onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`None of ${names.join(', ')} is on PATH. Install Chromium, or set CHROMIUM to its path.`);
  return found;
}

export const launchOptions = {
  executablePath: executable(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-first-run',
    '--disable-quic',
  ],
};
