import type { Json, WriteReport, WriteRequest } from '@countersign/domain';

import type { UserToken } from '../callers/caller';

export { secretsGivenTo } from './credentials';

/** On whose behalf a request is made. */
export interface Origin {
  readonly tenantId: string;
  readonly userId?: string;
  readonly correlationId: string;
  readonly traceparent?: string;
  /** The JWT of a signed-in user. */
  readonly userToken?: UserToken;
  /** The caller has no read permission, so no answer may depend on a value of the record. */
  readonly isWriteOnly?: boolean;
  readonly signal: AbortSignal;
  /** What `signal.aborted` would say, where the signal is made on first use. */
  readonly isAbandoned?: boolean;
}

export interface ApiReply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  /** Parsed if it is JSON, else text; `undefined` if it is empty. */
  readonly body: Json | undefined;
  readonly isJson: boolean;
  readonly text: string;
  /** Set if the body is a file and not text. It has no bytes if they hold a credential. */
  readonly file?: { readonly bytes?: Buffer };
  /** False if the API declared another charset. */
  readonly isUtf8: boolean;
}

/**
 * What a read is for. One that is `shown` has the gateway's credentials masked. One that is `exact`
 * may be written back, so it is kept as it came, and fails if it can't be. A `rehearsal` is exact
 * too, and is sent only once, in case the API takes it for a write.
 */
export type ReadPurpose = 'shown' | 'exact' | 'rehearsal';

/** Carries requests to the domain APIs, and adds the credentials and who is asking. */
export abstract class ApiTransport {
  /** Answers with a 2xx reply, or fails with an ApiError. It may try more than once. */
  abstract read(request: WriteRequest, origin: Origin, purpose: ReadPurpose): Promise<ApiReply>;
  /** Sends once, and never fails: whatever happened is in the report. */
  abstract write(request: WriteRequest, origin: Origin): Promise<WriteReport>;
}
