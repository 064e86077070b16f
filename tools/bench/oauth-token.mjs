// Gets an OAuth token from a gateway as an MCP client does, with a script in the person's place.
import { createHash, randomBytes } from 'node:crypto';

const REDIRECT = 'http://127.0.0.1:9/callback';

/** Returns a function that makes requests as one browser would, with its cookies. */
function browser() {
  const cookies = new Map();
  return async (url, body, headers) => {
    const cookie = [...cookies.values()].join('; ');
    const response = await fetch(url, {
      redirect: 'manual',
      method: body ? 'POST' : 'GET',
      headers: { cookie, 'content-type': 'application/json', ...headers },
      body: body && JSON.stringify(body),
    });
    if (response.status >= 400) throw new Error(`${url}: ${await response.text()}`);
    for (const [pair] of response.headers.getSetCookie().map((text) => text.split(';')))
      cookies.set(pair.split('=')[0], pair);
    const location = response.headers.get('location');
    return location ? new URL(location, url) : response.json();
  };
}

export async function oauthToken({ url: resource, rest, admin }) {
  const visit = browser();
  const person = { name: 'Bench', email: 'bench@example.com', role: 'member' };
  const { inviteUrl } = await visit(`${rest}/users`, person, admin);
  const invite = { token: inviteUrl.split('#')[1], password: randomBytes(12).toString('hex') };
  const { csrfToken } = await visit(`${rest}/session/invite`, invite);
  const server = await visit(new URL('/.well-known/oauth-authorization-server', resource));
  const { client_id } = await visit(server.registration_endpoint, {
    client_name: 'Bench',
    redirect_uris: [REDIRECT],
    token_endpoint_auth_method: 'none',
  });
  const code_verifier = randomBytes(32).toString('hex');
  const common = { client_id, redirect_uri: REDIRECT, resource };
  const query = new URLSearchParams({
    ...common,
    response_type: 'code',
    scope: server.scopes_supported.join(' '),
    code_challenge: createHash('sha256').update(code_verifier).digest('base64url'),
    code_challenge_method: 'S256',
  });
  const page = await visit(`${server.authorization_endpoint}?${query}`);
  const { continueAt } = await visit(
    `${rest}/grants/requests/${page.pathname.split('/').at(-1)}`,
    { access: 'propose' },
    { 'x-csrf-token': csrfToken },
  );
  const code = (await visit(continueAt)).searchParams.get('code');
  const body = new URLSearchParams({
    ...common,
    grant_type: 'authorization_code',
    code,
    code_verifier,
  });
  return (await (await fetch(server.token_endpoint, { method: 'POST', body })).json()).access_token;
}
