import type { Recording } from '../generated/records';
import { areSources, isFrame, isObject } from './shapes';

export const FORMAT = 'runboard-recording';
export const VERSION = 1;
const REMEDY = 'Download it again from the replay of its run.';

/** Takes a recording's text, or the object in it. Throws an error whose message is for the reader. */
export function readRecording(input: unknown): Recording {
  const value = typeof input === 'string' ? parse(input) : input;
  if (!isObject(value) || value.format !== FORMAT) throw foreign();
  const { version, frames } = value;
  if (typeof version === 'number' && version > VERSION) {
    throw new Error(
      `The recording has format version ${version}, and these elements read up to ${VERSION}. Upgrade Runboard’s elements.`,
    );
  }
  if (version !== VERSION) throw damaged('it names no format version');
  if (!Array.isArray(frames) || frames.length === 0) throw damaged('it has no frames');
  const bad = frames.findIndex((frame) => !isFrame(frame));
  if (bad >= 0) throw damaged(`frame ${bad + 1} of ${frames.length} cannot be read`);
  if (!areSources(value.sources)) throw damaged('its source files cannot be read');
  const recording = value as unknown as Recording;
  const early = recording.frames.findIndex(({ at }, index) => at < (recording.frames[index - 1]?.at ?? 0));
  if (early >= 0) throw damaged(`frame ${early + 1} of ${frames.length} goes back in time`);
  return recording;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    if (!text.slice(0, 200).includes(`"${FORMAT}"`)) throw foreign();
    throw damaged('it is cut short, or is no longer valid JSON');
  }
}

function foreign(): Error {
  return new Error('This is not a Runboard recording. Get one with “Download recording” in the replay of a run.');
}

function damaged(cause: string): Error {
  return new Error(`The recording is damaged: ${cause}. ${REMEDY}`);
}
