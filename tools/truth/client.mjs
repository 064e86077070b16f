function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Makes `api(method, path, body)`. A GET that meets 404 answers null; other refusals throw. */
export function client(baseUrl, headers = {}, send = fetch) {
  return async (method, path, body) => {
    const reply = await send(baseUrl + path, {
      method,
      headers: {
        accept: 'application/json',
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: JSON.stringify(body),
      // Some services redirect a renamed record's old address, which would hide the rename.
      redirect: 'manual',
      signal: AbortSignal.timeout(60_000),
    });
    const text = await reply.text();
    if (reply.ok) return parsed(text);
    const { status } = reply;
    if (method === 'GET' && [301, 307, 404].includes(status)) return null;
    const message = `${method} ${path} answered ${status}: ${text.slice(0, 600)}`;
    throw Object.assign(new Error(message), { status, reply: parsed(text) });
  };
}
