import type { Problem } from '../generated/records';

/** A request that did not work. Its message is for the reader. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when nothing answered. */
    readonly status: number,
    /** The kind of signing in that would help. */
    readonly signIn?: string,
    /** The field of the request that was refused. */
    readonly field?: string,
  ) {
    super(message);
  }

  static unreachable(): ApiError {
    return new ApiError('The application does not answer. Check that it is running.', 0);
  }

  /** Explains an answer that is not the JSON that was asked for. */
  static async from(response: Response): Promise<ApiError> {
    const { status } = response;
    const type = response.headers.get('Content-Type') ?? '';
    const body = type.includes('json') ? ((await response.json().catch(() => null)) as Partial<Problem> | null) : null;
    if (body?.detail) return new ApiError(body.detail, status, body.signIn, body.field);
    // A host answers an expired session with its login page, or with a redirect to it (whose status reads 0).
    if (status < 400 || status === 401) return new ApiError('Reload the page to sign in again.', 401, 'host');
    return new ApiError(`The application, or a proxy before it, answered with status ${status}. See its log.`, status);
  }
}

/** How long a question waits before it is asked again, after an error that {@link mayPass}. */
export const RETRY_MILLIS = 3000;

/** Whether it is what a busy board, a proxy, or a replica that has just gone causes for a while. */
export function mayPass(error: unknown): boolean {
  return error instanceof ApiError && [429, 502, 503, 504].includes(error.status);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
