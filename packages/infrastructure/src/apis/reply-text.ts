import { isAscii, isUtf8 } from 'node:buffer';

/** A reply's body, decoded by the charset that it declares. */
export interface ReplyText {
  readonly text: string;
  /** The declared charset, unless it is UTF-8. */
  readonly charset?: string;
  /** Why the text may not be what the API holds, in which case it must not be written back. */
  readonly unreliableBecause?: string;
  /** Set if the body is a file and not text. It has no bytes if they hold a credential. */
  readonly file?: { readonly bytes?: Buffer };
}

const utf8 = new TextDecoder();

const FILE_TYPE = /^(image\/(?!svg)|audio\/|video\/|application\/(pdf|zip|gzip|x-tar))/i;
const TEXT_TYPE = /^text\/|[/+](json|xml|yaml)\b|charset=/i;

export function decodeReply(bytes: Buffer, contentType: unknown): ReplyText {
  const [type, decoded] = [String(contentType), textOf(bytes, contentType)];
  const isFile =
    FILE_TYPE.test(type) ||
    decoded.text.includes('\0') ||
    (decoded.unreliableBecause !== undefined && !TEXT_TYPE.test(type));
  return isFile && bytes.length > 0 ? { ...decoded, file: { bytes } } : decoded;
}

function textOf(bytes: Buffer, contentType: unknown): ReplyText {
  const charset = /charset="?(?!"|utf-?8)([\w.:-]{1,40})/i.exec(String(contentType))?.[1];
  if (charset === undefined)
    return {
      text: utf8.decode(bytes),
      unreliableBecause: isUtf8(bytes) ? undefined : "it isn't valid UTF-8",
    };
  try {
    const decoder = new TextDecoder(charset, { fatal: true });
    // Unless it streams, Node 20 decodes windows-1252 as Latin-1, and loses the euro sign.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    const isAmbiguous = !isAscii(bytes) && isUtf8(bytes);
    const unreliableBecause = isAmbiguous
      ? `it says that it is ${charset}, but is valid UTF-8 too`
      : undefined;
    return { text, charset, unreliableBecause };
  } catch {
    const unreliableBecause = isAscii(bytes) ? undefined : `it can't be decoded as ${charset}`;
    return { text: utf8.decode(bytes), charset, unreliableBecause };
  }
}
