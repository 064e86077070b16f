const VARIABLE = /\$\{(\w+)\}/g;

/** The `--header` options, as the config will hold them and as they are sent now. */
export function givenHeaders(
  lines: readonly string[],
  env: NodeJS.ProcessEnv,
): Record<'written' | 'sent', Record<string, string>> {
  const written: Record<string, string> = {};
  const sent: Record<string, string> = {};
  for (const line of lines) {
    const [, name, value] = /^([\w-]+):\s*(.*\$\{\w+\}.*)$/.exec(line) ?? [];
    if (!name || !value)
      throw new Error(
        "--header must name a variable, so that no secret is written to the config. Use single quotes: --header 'Authorization: Bearer ${API_TOKEN}'",
      );
    written[name] = value;
    sent[name] = value.replace(VARIABLE, (_, variable: string) => {
      const secret = env[variable]?.trim() ?? '';
      if (/^[\x20-\x7e]+$/.test(secret)) return secret;
      throw new Error(`--header names ${variable}, which must be set to one line of ASCII text.`);
    });
  }
  return { written, sent };
}
