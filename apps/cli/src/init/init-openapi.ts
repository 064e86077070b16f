import { loadOpenApi } from '@countersign/infrastructure/dist/openapi/document';
import { starterOf } from '@countersign/infrastructure/dist/openapi/starter';
import { CONFIG, create, type Started } from './init';

const MOST_BYTES = 64 * 2 ** 20;

/** Text from a document must not name a variable of the environment. */
const literal = (text: string): string => text.replaceAll('${', () => '$${');
const quoted = (text: string): string => JSON.stringify(text);

export async function initOpenApi(
  folder: string,
  source: string,
  env: NodeJS.ProcessEnv,
): Promise<Started> {
  const document = await loadOpenApi(source, { folder, maxBytes: MOST_BYTES });
  const { name, baseUrl, auth, hasSecurity } = starterOf(document);
  const [token, host] = [`${name.toUpperCase()}_TOKEN`, `${name.toUpperCase()}_URL`];
  const hasHost = baseUrl.startsWith('http');
  const credential = auth ?? { place: 'headers', name: 'Authorization', prefix: 'Bearer ' };
  const text = `# Every key is in node_modules/countersign/docs/configuration.md and openapi.md.
apis:
  ${quoted(name)}:
    baseUrl: ${quoted((hasHost ? '' : `\${${host}}`) + literal(baseUrl))}
    openapi: ${quoted(literal(source))}
    ${auth ? '' : '# '}auth: { ${credential.place}: { ${quoted(credential.name)}: ${quoted(`${credential.prefix}\${${token}}`)} } }
    # To keep an agent's context small, choose operations by their ids, or let it search them:
    # include: ["issue*"]
    # mode: search
`;
  const written = create(folder, { [CONFIG]: text });
  const notes = [
    hasHost
      ? `Requests${auth ? `, with ${token},` : ''} will go to ${baseUrl}.`
      : `The document names no host, so ${host} must.`,
    ...(auth
      ? []
      : [
          `The document names no ${hasSecurity ? 'credential of a kind that the gateway can send' : 'credential'}. If the API needs one, fill in auth.`,
        ]),
  ];
  const what =
    auth?.prefix === 'Basic ' ? 'USER:PASSWORD, in base64' : "the gateway's credential for the API";
  const next = [
    ...(hasHost || env[host] ? [] : [`export ${host}=...   # such as https://api.example.com`]),
    ...(!auth || env[token] ? [] : [`export ${token}=...   # ${what}`]),
    'npx countersign check   # lists the tools, and the preview that each gets',
    'npx countersign serve',
  ];
  return { written, notes, next };
}
