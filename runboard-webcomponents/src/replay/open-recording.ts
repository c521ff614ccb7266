import { RecordingSource } from './recording-source';

const byAddress = new Map<string, Promise<RecordingSource>>();
const byObject = new WeakMap<object, RecordingSource>();

/**
 * The source of a recording, given its address or the object itself. Asking again gives the same source, so elements
 * that name the same recording share its place and its selection.
 */
export async function openRecording(recording: string | URL | object): Promise<RecordingSource> {
  if (typeof recording === 'string' || recording instanceof URL) {
    const { href } = new URL(recording, document.baseURI);
    const source = byAddress.get(href) ?? download(href);
    byAddress.set(href, source);
    return source.catch((error: unknown) => {
      byAddress.delete(href);
      throw error;
    });
  }
  const source = byObject.get(recording) ?? new RecordingSource(recording);
  byObject.set(recording, source);
  return source;
}

async function download(href: string): Promise<RecordingSource> {
  const unreachable = () => {
    throw new Error(
      `The recording at ${href} could not be fetched. Check the address, and that this page may read it.`,
    );
  };
  const response = await fetch(href).catch(unreachable);
  if (response.ok) return new RecordingSource(await response.text().catch(unreachable));
  const problem = (await response.json().catch(() => null)) as { detail?: string } | null;
  throw new Error(
    `The recording at ${href} was answered with status ${response.status}. ${problem?.detail ?? 'Check the address.'}`,
  );
}
