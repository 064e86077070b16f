import type { Log } from '@countersign/application';
import type { LogLevel } from '@countersign/contracts';
import pino, { type DestinationStream } from 'pino';
import { LogSecrets } from './secret-mask';

/** An error's other properties can hold a request or a row, so only these are logged. */
function plainError(error: unknown, depth = 0): unknown {
  if (typeof error !== 'object' || error === null) return String(error);
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  return {
    type: name,
    message,
    code,
    stack,
    cause: cause && depth < 3 ? plainError(cause, depth + 1) : undefined,
  };
}

/** A log that can't be written, as on a full disk, must not stop the gateway or fill its memory. */
function standardError(): DestinationStream {
  return pino.destination({ dest: 2, sync: true, maxLength: 2 ** 20 }).on('error', () => {});
}

/** JSON lines on stderr, since stdout belongs to what a command prints. */
export function jsonLog(
  destination: DestinationStream = standardError(),
  { level = 'info', secrets = new LogSecrets() }: { level?: LogLevel; secrets?: LogSecrets } = {},
): Log {
  return pino(
    {
      level,
      base: undefined,
      hooks: { streamWrite: (line) => secrets.mask(line) },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: plainError },
    },
    destination,
  );
}
