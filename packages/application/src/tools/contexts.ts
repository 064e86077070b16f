import { Injectable } from '@nestjs/common';
import type { ReadClient } from '../apis/api-client';
import { ApiReader, type EarlierReads } from '../apis/api-reader';
import { ApiTransport, type Origin } from '../apis/api-transport';
import { StandInGuard } from '../apis/stand-in-guard';
import { ResultCache } from '../apis/result-cache';
import type { Call } from '../callers/call';
import { type UserToken, userTokenOf } from '../callers/caller';
import type { Feature } from './feature';
import type { ToolContext } from './tool-context';
import { WriteTool } from './write-tool';

/** An agent's request as the origin of API calls. */
export class CallOrigin implements Origin {
  readonly tenantId: string;
  readonly userId?: string;
  readonly correlationId: string;
  readonly traceparent?: string;
  readonly userToken?: UserToken;
  readonly #call: Call;

  constructor(call: Call) {
    this.tenantId = call.caller.tenantId;
    this.userId = call.caller.userId;
    this.correlationId = call.correlationId;
    this.traceparent = call.traceparent;
    this.userToken = userTokenOf(call.caller);
    this.#call = call;
  }

  get signal(): AbortSignal {
    return this.#call.signal;
  }

  get isWriteOnly(): boolean {
    return !this.#call.caller.permissions.read;
  }

  get isAbandoned(): boolean | undefined {
    return this.#call.isAbandoned;
  }
}

/** A context whose `api` makes clients of one kind, for the APIs that the feature declares. */
export class FeatureContext<Client extends ReadClient> implements ToolContext {
  readonly tenantId: string;
  readonly userId?: string;
  readonly correlationId: string;
  /** A property, so that a tool can take it out of its context. */
  readonly api: (name: string) => Client;
  readonly cached: ToolContext['cached'];
  readonly isWriteOnly: boolean;
  readonly #aborter: Pick<Origin, 'signal'>;

  constructor(
    feature: Feature,
    origin: Origin,
    client: (name: string) => Client,
    cached?: ToolContext['cached'],
    /** A signal is slow to make, so it is asked for only when the tool wants it. */
    aborter: Pick<Origin, 'signal'> = origin,
  ) {
    this.cached = cached ?? ((_, load) => load(this));
    this.tenantId = origin.tenantId;
    this.userId = origin.userId;
    this.correlationId = origin.correlationId;
    this.isWriteOnly = origin.isWriteOnly === true;
    this.#aborter = aborter;
    this.api = (name) => {
      // The declaration is what keeps other tenants away, and what the address check covers.
      if (feature.apis?.includes(name)) return client(name);
      throw new Error(`${feature.name} uses the API "${name}", so it must list it in \`apis\`.`);
    };
  }

  get signal(): AbortSignal {
    return this.#aborter.signal;
  }
}

@Injectable()
export class Contexts {
  constructor(
    private readonly transport: ApiTransport,
    private readonly cache: ResultCache,
  ) {}

  /** For the preview of a call whose arguments hold stand-ins. No read with one of them is sent. */
  withStandIns(tool: WriteTool, origin: Origin): ToolContext {
    const client = (api: string): ApiReader =>
      new StandInGuard(api, this.transport, origin, 'exact');
    return new FeatureContext(tool, origin, client);
  }

  reading(feature: Feature, origin: Origin, reads?: EarlierReads): ToolContext {
    const purpose = feature instanceof WriteTool ? 'exact' : 'shown';
    const client = (api: string): ApiReader =>
      new ApiReader(api, this.transport, origin, purpose, reads);
    // A diff and a stale check are of the live record, so write tools get no cache.
    if (feature instanceof WriteTool) return new FeatureContext(feature, origin, client);
    return new FeatureContext(feature, origin, client, (options, load) =>
      this.cache.get(feature.name, options, origin, async (loader) =>
        load(this.reading(feature, loader)),
      ),
    );
  }
}
