import type { IncomingMessage, ServerResponse } from 'node:http';
import { clientView, Grants, PublicAddress, SCOPES } from '@countersign/application';
import type {
  AnswerGrantRequestBody,
  GrantAnswerJson,
  GrantRequestJson,
} from '@countersign/contracts';
import {
  after,
  CountersignError,
  GRANT_LIFETIME,
  type GrantClient,
  type Person,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { InteractionResults } from 'oidc-provider' with { 'resolution-mode': 'import' };
import { AuthorizationServer } from './authorization-server';
import { OAuthRecords } from './oauth-records';

const LONGEST_NAME = 100;

/** A browser's request about the client's request with this id. */
export interface Visit {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly id: string;
  readonly person: Person;
  readonly correlationId: string;
}

/** Shows a person what a client asks for, and passes their answer on to the authorisation server. */
@Injectable()
export class GrantRequests {
  constructor(
    private readonly server: AuthorizationServer,
    private readonly grants: Grants,
    private readonly records: OAuthRecords,
    private readonly address: PublicAddress,
  ) {}

  async show(visit: Visit): Promise<GrantRequestJson> {
    const { client, asksToPropose } = await this.find(visit);
    return {
      client: clientView(client),
      asksToPropose,
      mayPropose: visit.person.access.letsAgentsPropose,
    };
  }

  async answer(visit: Visit, { access }: AnswerGrantRequestBody): Promise<GrantAnswerJson> {
    const { client, asksToPropose } = await this.find(visit);
    if (!(await this.records.consume('Interaction', visit.id))) throw noSuchRequest();
    const result =
      access === 'none'
        ? { error: 'access_denied', error_description: 'The person declined.' }
        : await this.grant(visit, client, asksToPropose && access === 'propose');
    const provider = await this.server.provider();
    return { continueAt: await provider.interactionResult(visit.request, visit.response, result) };
  }

  private async grant(
    { person, correlationId }: Visit,
    client: GrantClient,
    mayPropose: boolean,
  ): Promise<InteractionResults> {
    const { id, permissions, snapshot } = await this.grants.give(
      person,
      client,
      mayPropose,
      correlationId,
    );
    const { Grant } = await this.server.provider();
    const grant = Object.assign(new Grant({ accountId: person.id, clientId: client.id }), {
      jti: id,
    });
    const resource = `${this.address.url}/mcp`;
    const granted = permissions.write ? Object.values(SCOPES).join(' ') : SCOPES.read;
    grant.addOIDCScope(granted);
    grant.addResourceScope(resource, granted);
    // A scope that was neither granted nor rejected would be asked for again.
    if (!permissions.write) {
      grant.rejectOIDCScope(SCOPES.write);
      grant.rejectResourceScope(resource, SCOPES.write);
    }
    await grant.save();
    // The client keeps its registration past the grant's end, so that it can ask again.
    await this.records.keepUntil('Client', client.id, after(snapshot.expiresAt, GRANT_LIFETIME));
    return { login: { accountId: person.id, remember: false }, consent: { grantId: id } };
  }

  /** The request is found by its cookie. Otherwise a link could get someone to answer a stranger's request. */
  private async find({
    request,
    response,
    id,
  }: Visit): Promise<{ client: GrantClient; asksToPropose: boolean }> {
    const provider = await this.server.provider();
    const interaction = await provider
      .interactionDetails(request, response)
      .catch((error: Error) => {
        if (error.name === 'SessionNotFound') return undefined;
        throw error;
      });
    if (interaction?.uid !== id || interaction.result) throw noSuchRequest();
    const params = interaction.params as Record<'client_id' | 'redirect_uri' | 'scope', string>;
    const known = await provider.Client.find(params.client_id).catch(() => undefined);
    if (!known) throw noSuchRequest();
    const name =
      known.clientName?.replace(/\p{C}/gu, '').trim().slice(0, LONGEST_NAME) || 'An unnamed client';
    return {
      client: { id: params.client_id, name, redirectUri: params.redirect_uri },
      asksToPropose: params.scope.split(' ').includes(SCOPES.write),
    };
  }
}

function noSuchRequest(): CountersignError {
  return new CountersignError(
    'not_found',
    'This request has expired, has been answered, or began in another browser. Start again from the client.',
  );
}
