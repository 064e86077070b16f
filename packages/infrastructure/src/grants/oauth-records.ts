import { Clock } from '@countersign/application';
import { after, digest } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { AdapterPayload } from 'oidc-provider' with { 'resolution-mode': 'import' };
import { Database } from '../database/database';

export interface OAuthRecord {
  readonly payload: AdapterPayload;
  readonly consumedAt: Date | null;
  readonly expiresAt: Date;
}

/** What the authorisation server keeps. An id may be a secret, so only its digest is stored. */
@Injectable()
export class OAuthRecords {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async put(
    model: string,
    id: string,
    { jti, ...payload }: AdapterPayload,
    lifetimeMs: number,
  ): Promise<void> {
    await this.database.sql(
      `INSERT INTO oauth_records (model, hash, grant_id, payload, expires_at) VALUES ($1, $2, $3, $4, $5)
       ON CONFLICT (model, hash) DO UPDATE SET payload = $4, expires_at = $5`,
      [
        model,
        digest(id),
        payload.grantId,
        JSON.stringify(payload),
        after(this.clock.now(), lifetimeMs),
      ],
    );
  }

  async find(model: string, id: string): Promise<OAuthRecord | undefined> {
    const [row] = await this.database.sql<Omit<OAuthRecord, 'payload'> & { payload: string }>(
      `SELECT payload, consumed_at AS "consumedAt", expires_at AS "expiresAt" FROM oauth_records
       WHERE model = $1 AND hash = $2 AND expires_at > $3`,
      [model, digest(id), this.clock.now().toISOString()],
    );
    return row && { ...row, payload: JSON.parse(row.payload) as AdapterPayload };
  }

  /** Marks a code or a refresh token as used. Of several requests that race, only one is answered true. */
  async consume(model: string, id: string): Promise<boolean> {
    const rows = await this.database.sql(
      'UPDATE oauth_records SET consumed_at = $3 WHERE model = $1 AND hash = $2 AND consumed_at IS NULL RETURNING 1',
      [model, digest(id), this.clock.now().toISOString()],
    );
    return rows.length > 0;
  }

  async keepUntil(model: string, id: string, expiresAt: string): Promise<void> {
    await this.database.sql(
      'UPDATE oauth_records SET expires_at = greatest(expires_at, $3) WHERE model = $1 AND hash = $2',
      [model, digest(id), expiresAt],
    );
  }

  async remove(model: string, id: string): Promise<void> {
    await this.database.sql('DELETE FROM oauth_records WHERE model = $1 AND hash = $2', [
      model,
      digest(id),
    ]);
  }

  async removeOfGrant(grantId: string): Promise<void> {
    await this.database.sql('DELETE FROM oauth_records WHERE grant_id = $1', [grantId]);
  }

  async prune(): Promise<void> {
    await this.database.sql('DELETE FROM oauth_records WHERE expires_at <= $1', [
      this.clock.now().toISOString(),
    ]);
  }
}
