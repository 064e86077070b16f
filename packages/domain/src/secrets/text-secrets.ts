import { MASK } from './mask';
import { isSecretField } from './secret-names';

// A match stops at any character that ends a URL's host or starts a shell command. Otherwise an
// agent could hide a host or a command from the reviewer by making it look like a password. In each
// pattern, the first group is the text before the secret.
const IN_ADDRESS = [
  /(:\/\/[^\s/?#\\:@]*:)([^\s/?#\\`()|<>"]+)(?=@)/g,
  /(:\/\/)([\w-]{24,})(?=@)/g,
  /^([\w.-]{1,64}:)([^\s/?#\\`()|<>"]+)(?=@(?:tcp|unix)\()/g,
  /([?&]token=)([^\s&;#\\`()|<>"']{8,})/gi,
];
const PRIVATE_KEY =
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s*)([A-Za-z\d+/=\r\n]*[A-Za-z\d+/=])/g;
const ASSIGNMENT = /((?:^|[\s?&;"])([\w.-]{1,64})=)([^\s&;#\\`()|<>"']+)/g;

/** Replaces each password in a URL or a connection string, each private key, and each secret `name=value`. */
export function maskSecretsInText(
  text: string,
  replacement: (secret: string) => string = () => MASK,
): string {
  if (!/[@=]|-----BEGIN/.test(text)) return text;
  const replace = (_: string, start: string, secret: string): string => start + replacement(secret);
  return [...IN_ADDRESS, PRIVATE_KEY]
    .reduce((rest, pattern) => rest.replace(pattern, replace), text)
    .replace(ASSIGNMENT, (whole, start: string, name: string, value: string) =>
      // `use_api_key=true` is a flag.
      isSecretField(name, value) && !/^(true|false)$/i.test(value)
        ? replace(whole, start, value)
        : whole,
    );
}

export function secretsInText(text: string): string[] {
  const found: string[] = [];
  maskSecretsInText(text, (secret) => (found.push(secret), secret));
  return found;
}
