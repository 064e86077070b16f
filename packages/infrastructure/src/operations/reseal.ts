import { parseJson, stringifyJson } from '@countersign/application';
import type { ResealJson } from '@countersign/contracts';
import { valueAt, withValues } from '@countersign/domain';
import type { Database } from '../database/database';
import type { AesSealer } from '../secrets/aes-sealer';

const BATCH = 100;

interface Place {
  readonly table: string;
  readonly id: string;
  readonly column: string;
  readonly path: string[];
  readonly isVersioned?: boolean;
}

/** Where sealed values are stored: in a column of their own, or at a path in the JSON of one. */
const PLACES: readonly Place[] = [
  { table: 'changes', id: 'id', column: 'user_token', path: [] },
  { table: 'steps', id: 'change_id', column: 'state', path: ['sealed'] },
  // The new version keeps a worker from writing back the copy that it has read.
  ...['request', 'filled'].map((part) => ({
    table: 'executions',
    id: 'change_id',
    column: 'state',
    path: [part, 'sealed'],
    isVersioned: true,
  })),
];

interface Row {
  place: string;
  id: string;
  tenant_id: string;
  text: string;
}

/** Seals again, under the current secret, all that an earlier one sealed. It can run beside the workers. */
export async function reseal(database: Database, sealer: AesSealer): Promise<ResealJson> {
  const total = { resealed: 0, unreadable: 0 };
  const renewed = (tenantId: string, sealed: string): string => {
    if (sealer.isCurrent(sealed)) return sealed;
    try {
      const fresh = sealer.seal(tenantId, sealer.open(tenantId, sealed));
      total.resealed++;
      return fresh;
    } catch {
      total.unreadable++;
      return sealed;
    }
  };
  for (const { table, id, column, path, isVersioned } of PLACES) {
    const isSealed =
      path.length > 0 ? `strpos(${column}, '"sealed":') > 0` : `${column} IS NOT NULL`;
    for (let last: string | undefined = ''; last !== undefined;) {
      last = await database.transaction(async (sql): Promise<string | undefined> => {
        const rows = await sql<Row>(
          `SELECT ctid::text AS place, ${id} AS id, ${column} AS text,
                  (SELECT tenant_id FROM changes WHERE id = found.${id}) AS tenant_id
           FROM ${table} found WHERE ${isSealed} AND ${id} = ANY (ARRAY(
             SELECT ${id} FROM ${table} WHERE ${id} > $1 AND ${isSealed} ORDER BY ${id} LIMIT ${BATCH}))
           ORDER BY ${id} FOR NO KEY UPDATE`,
          [last],
        );
        for (const { place, tenant_id: tenantId, text } of rows) {
          const fresh = withValueAt(text, path, (sealed) => renewed(tenantId, sealed));
          const version = isVersioned ? ', version = version + 1' : '';
          await sql(`UPDATE ${table} SET ${column} = $2${version} WHERE ctid = $1::tid`, [
            place,
            fresh,
          ]);
        }
        return rows.at(-1)?.id;
      });
    }
  }
  return total;
}

function withValueAt(text: string, path: string[], replace: (sealed: string) => string): string {
  if (path.length === 0) return replace(text);
  const state = parseJson(text);
  const sealed = valueAt(state, path);
  if (typeof sealed !== 'string') return text;
  return stringifyJson(withValues(state, [{ path, newValue: replace(sealed) }]));
}

/** How many open changes hold a value that none of the gateway's secrets opens. */
export async function countUnreadable(database: Database, sealer: AesSealer): Promise<number> {
  const rows = await database.sql<{ keyId: string | null; count: number }>(
    `SELECT substring(coalesce(user_token, substring(steps.state FROM '"sealed":"([^"]{1,40})')) FROM '^v1[.]([0-9a-f]+)') AS "keyId", count(DISTINCT id)::int
     FROM changes JOIN steps ON change_id = id WHERE status IN ('PendingApproval', 'Approved') GROUP BY 1`,
  );
  return rows.reduce(
    (sum, { keyId, count }) => sum + (keyId === null || sealer.hasKey(keyId) ? 0 : count),
    0,
  );
}
