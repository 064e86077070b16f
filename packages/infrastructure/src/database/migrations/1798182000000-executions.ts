import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

/** The schema of format 2. The next migration moves the stored changes into it. */
export class Executions1798182000000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- PostgreSQL's timeline, or the identity of the data folder, when a gateway last used it.
      ALTER TABLE gateway_state ADD lineage text;

      ALTER TABLE notifications ADD refusals text[] NOT NULL DEFAULT '{}';
      -- A message that was sent has a problem only if some of its recipients were refused.
      UPDATE notifications SET status = 'PartlySent' WHERE status = 'Sent' AND problem IS NOT NULL;

      DROP SCHEMA IF EXISTS countersign_jobs CASCADE;

      -- Without holds_record, a gateway of the first release that still runs can save no change.
      -- Version 0 marks the rows that are still in format 1.
      ALTER TABLE changes DROP holds_record, ADD version integer NOT NULL DEFAULT 0,
        ADD step_count integer NOT NULL DEFAULT 1, ADD step_tools text[];
      CREATE INDEX ON changes USING gin (step_tools) WHERE step_tools IS NOT NULL;
      DROP INDEX changes_tenant_id_record_key_idx, changes_status_due_at_idx,
        changes_tenant_id_fingerprint_seq_idx;
      CREATE INDEX ON changes (fingerprint, seq);
      ALTER TABLE changes RENAME due_at TO expires_at;
      CREATE INDEX ON changes (expires_at) WHERE expires_at IS NOT NULL;
      CREATE INDEX ON changes (tenant_id, record_key) WHERE status = 'Unconfirmed';

      CREATE TABLE steps (
        change_id text NOT NULL REFERENCES changes ON DELETE CASCADE,
        position integer NOT NULL,
        state text NOT NULL,
        PRIMARY KEY (change_id, position)
      );

      CREATE TABLE executions (
        change_id text NOT NULL REFERENCES changes ON DELETE CASCADE,
        position integer NOT NULL,
        seq bigint GENERATED ALWAYS AS IDENTITY,
        version integer NOT NULL,
        tenant_id text NOT NULL,
        tool_name text NOT NULL,
        record_key text,
        status text NOT NULL,
        due_at timestamptz,
        holds_record boolean NOT NULL,
        state text NOT NULL,
        PRIMARY KEY (change_id, position)
      );
      CREATE INDEX ON executions (due_at) WHERE due_at IS NOT NULL;
      CREATE INDEX ON executions (tenant_id, record_key) WHERE status IN ('Approved', 'Applying');
      CREATE UNIQUE INDEX one_execution_holds_a_record ON executions (tenant_id, record_key)
        WHERE holds_record;

      -- Checks changes that the calling statement has just inserted. It takes the lock under which
      -- a proposer's other changes are made, and each query then sees all that was committed before.
      CREATE FUNCTION admit_first_calls(calls json) RETURNS void LANGUAGE plpgsql AS $$
        DECLARE call json; added record;
        BEGIN
          FOR call IN SELECT json_array_elements(calls) LOOP
            SELECT id, tenant_id, proposer_id, fingerprint INTO added FROM changes WHERE id = call ->> 'id';
            PERFORM pg_advisory_xact_lock(hashtext(added.tenant_id), hashtext(added.proposer_id));
            IF (SELECT sum(step_count) > (call ->> 'mostOpen')::bigint FROM changes
                WHERE tenant_id = added.tenant_id AND proposer_id = added.proposer_id
                  AND status IN ('PendingApproval', 'Approved'))
              OR (SELECT count(*) > 1 FROM changes
                  WHERE fingerprint = added.fingerprint AND (tenant_id = added.tenant_id
                    AND status IN ('PendingApproval', 'Approved', 'Unconfirmed', 'Applied', 'PartlyApplied')) IS TRUE)
            THEN
              RAISE check_violation USING CONSTRAINT = 'first_call';
            END IF;
            IF call ->> 'idempotencyKey' IS NOT NULL THEN
              INSERT INTO idempotency_keys VALUES (added.tenant_id, call ->> 'idempotencyKey', added.id);
            END IF;
          END LOOP;
        END $$;

      -- Gives each entry the next place in its tenant's chain. The head stays locked until the commit.
      CREATE FUNCTION append_audit_entries(given json, contents text[]) RETURNS void LANGUAGE plpgsql AS $$
        DECLARE entries audit_entries[] := '{}'; entry audit_entries; head audit_heads;
        BEGIN
          FOR entry IN SELECT * FROM json_populate_recordset(NULL::audit_entries, given) LOOP
            IF head.tenant_id IS DISTINCT FROM entry.tenant_id THEN
              IF head IS NOT NULL THEN
                UPDATE audit_heads SET seq = head.seq, hash = head.hash WHERE tenant_id = head.tenant_id;
              END IF;
              INSERT INTO audit_heads VALUES (entry.tenant_id, 0, repeat('0', 64))
              ON CONFLICT (tenant_id) DO UPDATE SET seq = audit_heads.seq RETURNING * INTO head;
            END IF;
            head.seq := head.seq + 1;
            head.hash := encode(sha256(convert_to(head.hash || entry.digest, 'UTF8')), 'hex');
            entry.content := contents[cardinality(entries) + 1];
            entry.seq := head.seq;
            entry.hash := head.hash;
            entries := entries || entry;
          END LOOP;
          IF head IS NULL THEN RETURN; END IF;
          UPDATE audit_heads SET seq = head.seq, hash = head.hash WHERE tenant_id = head.tenant_id;
          INSERT INTO audit_entries SELECT * FROM unnest(entries);
        END $$;
    `);
  }
}
