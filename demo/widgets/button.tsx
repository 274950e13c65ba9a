import type { ComponentProps } from 'react';
import './button.css';

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'green' | 'gold' | 'plain' | 'red';
}

export function Button({ tone = 'green', ...props }: ButtonProps) {
  return <button type="button" className="button" data-tone={tone} {...props} />;
}
