import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

export class LearnedModels1798189200000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE learned_models (
        tenant_id text NOT NULL REFERENCES tenants,
        api text NOT NULL,
        operation_id text NOT NULL,
        facts text NOT NULL,
        PRIMARY KEY (tenant_id, api, operation_id)
      );
    `);
  }
}
