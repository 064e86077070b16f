import { ApiError, type ApiSettings } from '@countersign/application';
import { memoized, type WriteRequest } from '@countersign/domain';

/** Made once for each API, since connections are keyed by their settings. */
const serversOf = memoized(
  (api: ApiSettings) => new Map(api.allowServers?.map((baseUrl) => [baseUrl, { ...api, baseUrl }])),
);

/** An API's settings, with the base URL of the server that a request is for. */
export function settingsAtServer(api: ApiSettings, request: WriteRequest): ApiSettings {
  const found = request.server === undefined ? api : serversOf(api).get(request.server);
  if (found) return found;
  const message = `The config no longer allows this server of the ${request.api} API.`;
  throw new ApiError(request.api, 'unavailable', message);
}
