import type { FastifyRequest } from 'fastify';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from '../config';

/** JSON lines on standard error, which leaves standard output to a command's result. */
export function createLog(
  level: Config['logLevel'],
  destination: DestinationStream = process.stderr,
): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // A database error quotes the row that it refused.
      redact: { paths: ['err.detail', 'err.where', 'err.client'], remove: true },
      serializers: {
        // The route's pattern stands for the URL, which may hold a link's token.
        req: (request: FastifyRequest) => ({ method: request.method, route: request.routeOptions?.url }),
      },
    },
    destination,
  );
}
