import {
  type Credential,
  isUrl,
  loadOpenApi,
  type OpenApiDocument,
  starterOf,
} from '@countersign/infrastructure/openapi';
import { givenHeaders } from './given-headers';
import { CONFIG, create, type Started } from './init';

const MOST_BYTES = 64 * 2 ** 20;
const LONGEST_LIST_BYTES = 100_000;
const EXAMPLE: Credential = { place: 'headers', name: 'Authorization', prefix: 'Bearer ' };

/** Escapes `${`, so that text from a document cannot read an environment variable. */
const literal = (text: string): string => text.replaceAll('${', () => '$${');
const quoted = (text: string): string => JSON.stringify(text);

/** A credential, and the variable of the environment that holds it. */
type Held = Credential & { readonly variable: string };

/** A single credential's variable is named as the API's token. Several are named after their parameters. */
function withVariables(api: string, credentials: readonly Credential[]): Held[] {
  const taken = new Set(['URL']);
  return credentials.map((credential) => {
    const { name, prefix } = credential;
    const isToken = credentials.length === 1 || name === 'Authorization';
    const own = name === 'Cookie' ? prefix.slice(0, -1) : name;
    let word = isToken ? 'TOKEN' : own.toUpperCase().replace(/\W/g, '_');
    while (taken.has(word)) word += '_2';
    taken.add(word);
    return { ...credential, variable: `${api.toUpperCase()}_${word}` };
  });
}

function authText(credentials: readonly Held[]): string {
  const places = (['headers', 'query'] as const).flatMap((place) => {
    const values = new Map<string, string[]>();
    for (const { name, prefix, variable } of credentials.filter((it) => it.place === place))
      values.set(name, [...(values.get(name) ?? []), `${prefix}\${${variable}}`]);
    const entries = [...values].map(([name, all]) => `${quoted(name)}: ${quoted(all.join('; '))}`);
    return entries.length > 0 ? `${place}: { ${entries.join(', ')} }` : [];
  });
  return `auth: { ${places.join(', ')} }`;
}

/** About the size of the list of tools that an agent would be sent. */
async function listBytesOf(
  name: string,
  document: OpenApiDocument,
  baseUrl: string,
): Promise<number> {
  // Loaded only now: most commands have no use for Nest.
  const { toolsOfOpenApi } = await import('@countersign/infrastructure');
  const { tools } = toolsOfOpenApi(name, [document], { baseUrl });
  const listed = tools.map((it) => [it.name, it.description, 'input' in it && it.input]);
  return Buffer.byteLength(JSON.stringify(listed));
}

export async function initOpenApi(
  folder: string,
  source: string,
  env: NodeJS.ProcessEnv,
  headerLines: readonly string[] = [],
): Promise<Started> {
  const headers = givenHeaders(headerLines, env);
  const isGiven = headerLines.length > 0;
  const origin = isUrl(source) ? URL.parse(source)?.origin : undefined;
  const credential = origin ? { origin, headers: headers.sent } : undefined;
  const document = await loadOpenApi(source, { folder, maxBytes: MOST_BYTES, credential }).catch(
    (cause: Error) => {
      if (isGiven || !/answered 40[13]/.test(cause.message)) throw cause;
      throw new Error(
        `${cause.message} Send a credential with --header 'Authorization: Bearer \${API_TOKEN}'.`,
        { cause },
      );
    },
  );
  const { name, baseUrl, credentials, hasSecurity } = starterOf(document);
  const host = `${name.toUpperCase()}_URL`;
  const hasHost = baseUrl.startsWith('http');
  const held = withVariables(name, isGiven ? [] : credentials);
  const listBytes = await listBytesOf(name, document, baseUrl);
  const isLong = listBytes > LONGEST_LIST_BYTES;
  const variables = held.map(({ variable }) => variable).join(' and ');
  const auth = isGiven
    ? `auth: { headers: ${JSON.stringify(headers.written)} }`
    : variables
      ? authText(held)
      : `# ${authText(withVariables(name, [EXAMPLE]))}`;
  const text = `# Every key is in node_modules/countersign/docs/reference/configuration.md.
apis:
  ${quoted(name)}:
    baseUrl: ${quoted((hasHost ? '' : `\${${host}}`) + literal(baseUrl))}
    openapi: ${quoted(literal(source))}
    ${auth}
    # To keep an agent's context small, choose operations by their ids, or let it search them:
    # include: ["issue*"]
    ${isLong ? '' : '# '}mode: search
`;
  const written = create(folder, { [CONFIG]: text });
  const notes = [
    hasHost
      ? `Requests${variables && `, with ${variables},`} will go to ${baseUrl}.`
      : `The document names no host, so ${host} must.`,
    ...(isLong
      ? [
          `Its tools would make a list of ${Math.round(listBytes / 1000)} kB, so agents will search them (mode: search).`,
        ]
      : []),
    ...(isGiven && origin && hasHost && URL.parse(baseUrl)?.origin !== origin
      ? [
          'The document is on another host than the API. The gateway sends your headers only to the API, so check that baseUrl is right, and save the document as a file.',
        ]
      : []),
    ...(variables || isGiven
      ? []
      : [
          `The document names no ${hasSecurity ? 'credential of a kind that the gateway can send' : 'credential'}. If the API needs one, fill in auth.`,
        ]),
  ];
  const what = ({ prefix }: Held): string =>
    prefix === 'Basic ' ? 'USER:PASSWORD, in base64' : "the gateway's credential for the API";
  const next = [
    ...(hasHost || env[host] ? [] : [`export ${host}=...   # such as https://api.example.com`]),
    ...held
      .filter((it) => !env[it.variable])
      .map((it) => `export ${it.variable}=...   # ${what(it)}`),
    'npx countersign check   # lists the tools, and the preview that each gets',
    'npx countersign serve',
  ];
  return { written, notes, next };
}
