import { type OAuthClientProvider } from '@modelcontextprotocol/sdk/client/auth.js';
import type { OAuthTokens } from '@modelcontextprotocol/sdk/shared/auth.js';

/** What an app gives the official MCP client, so that it can sign in. It keeps everything in memory. */
export class SigningInApp implements OAuthClientProvider {
  saved?: OAuthTokens;
  authorizationUrl?: URL;
  information?: any;
  private verifier = '';

  constructor(
    readonly redirectUrl = 'http://127.0.0.1:9/callback',
    readonly metadata: object = {},
    readonly clientMetadataUrl?: string,
  ) {}

  get clientMetadata() {
    return {
      client_name: 'Notes app',
      redirect_uris: [this.redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
      ...this.metadata,
    };
  }

  clientInformation = () => this.information;
  saveClientInformation = (information: any) => void (this.information = information);
  tokens = () => this.saved;
  saveTokens = (tokens: OAuthTokens) => void (this.saved = tokens);
  redirectToAuthorization = (url: URL) => void (this.authorizationUrl = url);
  saveCodeVerifier = (verifier: string) => void (this.verifier = verifier);
  codeVerifier = () => this.verifier;
  invalidateCredentials = () => void (this.saved = undefined);
}
