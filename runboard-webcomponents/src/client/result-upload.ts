/** A file that the reader chose, and its path below what they chose. */
export interface Picked {
  path: string;
  file: File;
}

/** One body for `api/imports`. */
export interface Upload {
  body: Blob;
  /** What the suite is called if the files do not say. */
  name?: string;
}

/** The board's own limit. A browser that is cut off in mid-upload never gets to read why. */
const MOST_MEGABYTES = 256;

export function pickedIn(files: Iterable<File>): Picked[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** All the files of a drop, those in its folders too. Call it while the event is being handled. */
export async function droppedIn({ items }: DataTransfer): Promise<Picked[]> {
  const found = [...items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? filesBelow(entry) : pickedIn(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

async function filesBelow(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[][] = [];
  for (;;) {
    // A folder is listed a hundred entries at a time.
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return found.flat();
    found.push(...(await Promise.all(more.map(filesBelow))));
  }
}

/** One file as it is, or else a zip. Throws an error whose message is for the reader. */
export async function uploadOf(picked: Picked[], onPacked: (files: number) => void): Promise<Upload> {
  const [first] = picked;
  if (!first) throw new Error('There is no file in that. Choose result files, or a folder that holds some.');
  const megabytes = Math.ceil(picked.reduce((sum, { file }) => sum + file.size, 0) / 2 ** 20);
  if (megabytes > MOST_MEGABYTES) {
    throw new Error(`That is ${megabytes} MB, and an upload takes ${MOST_MEGABYTES}. Zip it, or choose fewer files.`);
  }
  const [top = '', ...below] = first.path.split('/');
  if (picked.length === 1 && below.length === 0) return { body: first.file, name: top };

  const { makeZip } = await import('client-zip');
  const body = await new Response(makeZip(entriesOf(picked, onPacked))).blob();
  return { body, name: picked.every(({ path }) => path.startsWith(`${top}/`)) ? top : undefined };
}

/** Files from different folders may share a name, and a zip would keep only one of them. */
function* entriesOf(picked: Picked[], onPacked: (files: number) => void) {
  const taken = new Set<string>();
  for (const { path, file } of picked) {
    let name = path;
    for (let copy = 2; taken.has(name); copy++) name = `${copy}/${path}`;
    taken.add(name);
    yield { name, input: file };
    onPacked(taken.size);
  }
}
