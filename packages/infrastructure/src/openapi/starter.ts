import type { JsonObject } from '@countersign/domain';
import { listIn, objectIn, type OpenApiDocument, textIn } from './document';

/** Where a credential goes, and what stands before it there. */
interface Credential {
  readonly place: 'headers' | 'query';
  readonly name: string;
  readonly prefix: string;
}

/** What a document says of how to reach its API. */
export interface Starter {
  readonly name: string;
  /** Only a path, if the document is a file that names no host. */
  readonly baseUrl: string;
  readonly auth?: Credential;
  readonly hasSecurity: boolean;
}

export function starterOf(document: OpenApiDocument): Starter {
  const { info, components, securityDefinitions } = document.root;
  const words =
    textIn(objectIn(info).title)
      .toLowerCase()
      .match(/[a-z][a-z\d]*/g) ?? [];
  const name = words.find((word) => !['the', 'swagger', 'openapi', 'my'].includes(word)) ?? 'api';
  const schemes = Object.values(
    objectIn(securityDefinitions ?? objectIn(components).securitySchemes),
  );
  const [best] = schemes
    .flatMap((scheme) => authOf(document.follow(scheme)) ?? [])
    .sort((a, b) => a.rank - b.rank);
  return {
    name: name.slice(0, 16),
    baseUrl: baseUrlOf(document),
    auth: best,
    hasSecurity: schemes.length > 0,
  };
}

function authOf(scheme: JsonObject): (Credential & { rank: number }) | undefined {
  const [type, name, kind] = [textIn(scheme.type), textIn(scheme.name), textIn(scheme.scheme)];
  const header = { place: 'headers', name: 'Authorization' } as const;
  if (type === 'basic' || /^basic$/i.test(kind)) return { ...header, prefix: 'Basic ', rank: 3 };
  if (type === 'oauth2' || type === 'openIdConnect' || /^bearer$/i.test(kind))
    return { ...header, prefix: 'Bearer ', rank: 1 };
  if (type !== 'apiKey' || !/^[\w.-]+$/.test(name)) return undefined;
  if (scheme.in === 'cookie') return { ...header, name: 'Cookie', prefix: `${name}=`, rank: 4 };
  // Last, since servers log their URLs.
  if (scheme.in === 'query') return { place: 'query', name, prefix: '', rank: 5 };
  if (scheme.in !== 'header') return undefined;
  if (name.toLowerCase() !== 'authorization') return { ...header, name, prefix: '', rank: 2 };
  // Swagger 2.0 has no field for the word before the token, so documents say it in prose.
  const prose = textIn(scheme.description);
  const word = /["'`](token|bearer)\b/i.exec(prose)?.[1] ?? (/bearer/i.test(prose) ? 'Bearer' : '');
  return { ...header, prefix: word && `${word} `, rank: 0 };
}

function baseUrlOf({ root, url, isSwagger }: OpenApiDocument): string {
  const server = objectIn(listIn(root.servers)[0]);
  const schemes = listIn(root.schemes);
  const isFile = url.protocol === 'file:';
  const scheme = schemes.length === 1 ? `${textIn(schemes[0])}:` : isFile ? 'https:' : url.protocol;
  const declared = isSwagger
    ? (root.host ? `${scheme}//${textIn(root.host)}` : '') + textIn(root.basePath)
    : textIn(server.url).replace(/\{([^{}]+)\}/g, (_, name: string) =>
        textIn(objectIn(objectIn(server.variables)[name]).default),
      );
  const whole = URL.parse(declared || '/', url.href);
  if (whole?.protocol.startsWith('http')) return whole.origin + whole.pathname.replace(/\/$/, '');
  return declared.startsWith('/') && whole ? whole.pathname.replace(/\/$/, '') : '';
}
