import type { Grants } from '@countersign/application';
import { DAY, digest, SECOND } from '@countersign/domain';
import type { Adapter, AdapterPayload } from 'oidc-provider' with { 'resolution-mode': 'import' };
import type { OAuthRecords } from './oauth-records';

/** A client that nobody has granted anything within this time is forgotten. */
const UNUSED_CLIENT_LIFETIME = DAY;

/** Stores one of `oidc-provider`'s models. */
export class OAuthAdapter implements Adapter {
  constructor(
    private readonly model: string,
    private readonly records: OAuthRecords,
    private readonly grants: Grants,
    private readonly alreadyUsed: () => Error,
  ) {}

  async upsert(id: string, payload: AdapterPayload, expiresIn?: number): Promise<void> {
    // Who is signed in is the inbox's business. With no session here, every request asks the person.
    if (this.model === 'Session') return;
    const secret = payload.client_secret;
    const stored = secret === undefined ? payload : { ...payload, client_secret: digest(secret) };
    await this.records.put(
      this.model,
      id,
      stored,
      expiresIn ? expiresIn * SECOND : UNUSED_CLIENT_LIFETIME,
    );
  }

  async find(id: string): Promise<AdapterPayload | undefined> {
    const record = await this.records.find(this.model, id);
    if (!record || this.model === 'Client') return record?.payload;
    const consumed = record.consumedAt
      ? Math.floor(record.consumedAt.getTime() / SECOND)
      : undefined;
    return { ...record.payload, jti: id, consumed };
  }

  async consume(id: string): Promise<void> {
    if (!(await this.records.consume(this.model, id))) throw this.alreadyUsed();
  }

  destroy(id: string): Promise<void> {
    return this.records.remove(this.model, id);
  }

  async revokeByGrantId(grantId: string): Promise<void> {
    await this.grants.end(
      grantId,
      'The client gave up its access, or used a code or a refresh token twice.',
    );
    await this.records.removeOfGrant(grantId);
  }

  findByUid(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  findByUserCode(): Promise<undefined> {
    return Promise.resolve(undefined);
  }
}
