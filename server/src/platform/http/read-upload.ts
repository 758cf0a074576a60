import type { FastifyRequest } from 'fastify';
import { ApiError } from '../errors';
import { message } from '../messages';

export function tooLarge(maxBytes: number): ApiError {
  return new ApiError('too_large', message('errors.tooLarge', { megabytes: maxBytes / 1_000_000 }));
}

/** The body of an `upload` route, in chunks. One over the limit is refused as soon as that shows. */
export async function* readUpload(request: FastifyRequest, maxBytes: number): AsyncGenerator<Buffer> {
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge(maxBytes);
  let bytes = 0;
  try {
    for await (const chunk of request.raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw tooLarge(maxBytes);
      yield chunk;
    }
  } finally {
    // The rest is read and dropped: the caller must still get the refusal, and may use the connection again.
    request.raw.resume();
  }
}
