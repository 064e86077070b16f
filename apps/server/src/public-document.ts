import type { RequestListener } from 'node:http';

/** Serves a JSON document that needs no credential, to pages of any origin. */
export function publicDocument(document: () => object): RequestListener {
  return ({ method }, response) => {
    const headers = {
      'access-control-allow-origin': '*',
      'access-control-allow-headers': '*',
      allow: 'GET, HEAD, OPTIONS',
    };
    if (method !== 'GET' && method !== 'HEAD')
      return void response.writeHead(method === 'OPTIONS' ? 204 : 405, headers).end();
    response
      .writeHead(200, { ...headers, 'content-type': 'application/json' })
      .end(JSON.stringify(document()));
  };
}
