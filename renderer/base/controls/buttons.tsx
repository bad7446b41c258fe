import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, memo } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { t } from '../state/appearance.ts';

export interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  variant?: 'primary' | 'quiet' | 'danger' | 'link';
}

/** A page has dozens of buttons, and renders at every edit. */
const ButtonIcon = memo(({ icon: Icon }: { icon: LucideIcon }) => <Icon size={14} aria-hidden />);

export function Button({ icon, variant, className = '', children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button ${variant ?? ''} ${className}`} {...rest}>
      {icon && <ButtonIcon icon={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className = '',
  ...rest
}: ButtonProps & { icon: LucideIcon; label: Text | string }) {
  return (
    <Button variant="quiet" className={`icon-only ${className}`} aria-label={t(label)} title={t(label)} {...rest} />
  );
}

export interface Option<V extends string> {
  readonly value: V;
  readonly label: Text | string;
  readonly icon?: LucideIcon;
}

export interface ChoiceProps<V extends string> {
  label: Text | string;
  options: readonly Option<V>[];
  value: V;
  onChange(value: V): void;
}

/** A few choices side by side. As `tabs`, they head the views of a page. */
export function Segmented<V extends string>({
  label,
  options,
  value,
  onChange,
  look = 'segmented',
}: ChoiceProps<V> & { look?: 'segmented' | 'tabs' }) {
  return (
    <fieldset className={look} aria-label={t(label)}>
      {options.map((option) => (
        <Button
          key={option.value}
          variant="quiet"
          icon={option.icon}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {t(option.label)}
        </Button>
      ))}
    </fieldset>
  );
}
