import type { Breakpoint } from '../generated/records';

/** The breakpoint that holds a step: its line, or its name where it has no source. */
export function breakpointAt({ source, name }: Breakpoint): Breakpoint {
  return source ? { source: { file: source.file, line: source.line } } : { name };
}

export function isAmong(points: readonly Breakpoint[], { source, name }: Breakpoint): boolean {
  return points.some(
    (each) => each.name === name && each.source?.file === source?.file && each.source?.line === source?.line,
  );
}

/** "TransferScenarios.java:42", or the step's name. */
export function breakpointText({ source, name }: Breakpoint): string {
  return source ? `${source.file.replace(/.*\//, '')}:${source.line}` : `“${name}”`;
}
