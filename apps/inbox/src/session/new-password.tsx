import { type ReactNode, useState } from 'react';
import { Field } from '../kit/controls';

/** The form field `password`, and a second in which it must be typed again. */
export function NewPassword({
  label,
  autoFocus,
}: {
  label: string;
  autoFocus?: boolean;
}): ReactNode {
  const [password, setPassword] = useState('');
  return (
    <>
      <Field
        label={label}
        name="password"
        hint="At least 12 characters."
        type="password"
        autoComplete="new-password"
        minLength={12}
        value={password}
        onChange={setPassword}
        isRequired
        autoFocus={autoFocus}
      />
      <Field
        label="Type it again"
        type="password"
        autoComplete="new-password"
        validate={(again) => (again === password ? null : 'The two passwords differ.')}
        isRequired
      />
    </>
  );
}
