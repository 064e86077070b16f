import type { Clock } from '@countersign/application';
import type { CountersignConfig } from '@countersign/contracts';

export interface CountersignOptions {
  /** The same keys as `countersign.yaml`. */
  readonly config?: CountersignConfig;
  /** What relative paths in the config start from. Default: the working directory. */
  readonly configDir?: string;
  /** PostgreSQL. Without it, the database is embedded in `dataDir`. */
  readonly databaseUrl?: string;
  /** Default `.countersign`. */
  readonly dataDir?: string;
  /** Default `COUNTERSIGN_ADMIN_TOKEN`. Without either, the first start makes one and prints it. */
  readonly adminToken?: string;
  /** Default `COUNTERSIGN_SECRET`. Required with `databaseUrl`. */
  readonly secret?: string;
  /** Default `COUNTERSIGN_OTHER_SECRETS`. They open sealed values during a rotation, but seal none. */
  readonly otherSecrets?: readonly string[];
}

/** What the package's own entries may set as well. */
export interface RuntimeOptions extends CountersignOptions {
  /** Reads the config again, for a reload. Without it, a reload reads only the OpenAPI documents again. */
  readonly loadConfig?: () => CountersignConfig;
  readonly clock?: Clock;
  /** Where the log's lines go, instead of stderr. */
  readonly logTo?: { write(line: string): void };
  readonly onProgress?: (message: string) => void;
  /** The gateway has the server to itself. */
  readonly standalone?: boolean;
}

export const OPTIONS = Symbol('countersign.options');
