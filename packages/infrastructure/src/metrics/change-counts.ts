import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';

/** How many changes have each status, from the steps that a trigger notes: `changes` is never read. */
@Injectable()
export class ChangeCounts {
  constructor(private readonly database: Database) {}

  /** A change that is Applying is counted as Approved by the trigger, so it is moved here. */
  async byStatus(): Promise<Map<string, number>> {
    const rows = await this.database.sql<{ status: string; count: number }>(
      `WITH applying AS (SELECT count(*) FROM executions
         WHERE status IN ('Approved', 'Applying') AND (status = 'Applying' OR position > 0))
       SELECT status, sum(count)::float8 AS count FROM (
         SELECT status, count FROM change_counts
         UNION ALL SELECT 'Applying', count FROM applying
         UNION ALL SELECT 'Approved', -count FROM applying) counts
       GROUP BY status`,
    );
    return new Map(rows.map(({ status, count }) => [status, count]));
  }

  /** Adds the steps up, to one row for each status. Replicas may do so at the same time. */
  async fold(): Promise<void> {
    await this.database.sql(
      `WITH steps AS (
         DELETE FROM change_counts
         WHERE ctid = ANY (ARRAY(SELECT ctid FROM change_counts FOR UPDATE SKIP LOCKED))
         RETURNING *)
       INSERT INTO change_counts SELECT status, sum(count) FROM steps GROUP BY status`,
    );
    await this.database.reclaim('change_counts');
  }
}
