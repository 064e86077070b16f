import type { ReactNode } from 'react';
import { Values } from '../diff/value';
import type { Write } from './write';

/** The base64 at a path of the arguments, without any `data:` prefix of the agent's. */
function base64At(args: unknown, path: readonly string[]): string | undefined {
  const value = path.reduce((at, key) => (at as Record<string, unknown> | undefined)?.[key], args);
  const data = typeof value === 'string' ? value.replace(/^data:[^,]*,|\s/g, '') : '';
  return /^[\w+/=]+$/.test(data) ? data : undefined;
}

/** The files that a write uploads. A picture gets the type that the gateway found in its bytes. */
export function Files({ change }: { change: Write }): ReactNode {
  return change.diff.files?.map(({ path, name, type, size, sha256, pictureType }) => {
    const data = pictureType && base64At(change.arguments, path);
    const facts = { File: name, Type: type, Size: `${size} bytes`, 'SHA-256': sha256 };
    return (
      <section key={path.join('.')} className="card sent-file" aria-label="File to upload">
        <Values
          fields={Object.entries(facts).map(([fieldName, value]) => ({ fieldName, value }))}
        />
        {data && <img src={`data:${pictureType};base64,${data}`} alt="What the file shows" />}
      </section>
    );
  });
}
