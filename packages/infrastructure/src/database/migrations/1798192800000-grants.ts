import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class Grants1798192800000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE grants (
        id text PRIMARY KEY,
        seq bigint GENERATED ALWAYS AS IDENTITY,
        tenant_id text NOT NULL REFERENCES tenants,
        person_id text NOT NULL,
        state text NOT NULL
      );
      CREATE INDEX ON grants (tenant_id, seq);
      CREATE INDEX ON grants (person_id, seq);

      -- What the authorisation server keeps: clients, requests, codes and tokens. Each is found by the
      -- SHA-256 of its id, since for a code or a token that id is the secret itself.
      CREATE TABLE oauth_records (
        model text NOT NULL,
        hash text NOT NULL,
        grant_id text,
        payload text NOT NULL,
        consumed_at timestamptz,
        expires_at timestamptz NOT NULL,
        PRIMARY KEY (model, hash)
      );
      CREATE INDEX ON oauth_records (grant_id) WHERE grant_id IS NOT NULL;
      CREATE INDEX ON oauth_records (expires_at);
    `);
  }
}
