import { spawnSync } from 'node:child_process';
import { chromium } from 'playwright';
import { preview } from 'vite';
import { launchOptions } from './chromium';

export function run(command: string, cwd = '.'): void {
  // Vitest's own NODE_ENV would make development builds.
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    shell: true,
    encoding: 'utf8',
    env: { ...process.env, NODE_ENV: undefined },
  });
  if (status !== 0) throw new Error(`"${command}" failed:\n${stdout}${stderr}`);
}

/** A folder of files on loopback, and a page in Chromium that notes each error and each request to anywhere else. */
export async function openStaticSite(outDir: string) {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const address = server.resolvedUrls?.local[0] ?? '';
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ baseURL: address, viewport: { width: 1280, height: 900 } });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.location().url.endsWith('/favicon.ico')) errors.push(message.text());
  });
  await page.route(
    ({ href }) => !href.startsWith(address),
    (route) => {
      errors.push(`It asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  const close = async () => {
    await browser.close();
    await server.close();
  };
  return { page, errors, close };
}
