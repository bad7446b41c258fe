import { CircleAlert, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { placeFailure } from '#core/engine/typing/place-names.ts';
import { t } from '../state/appearance.ts';
import { goTo } from '../state/navigation.ts';
import { getResolver } from '../state/project.ts';
import { Button } from './buttons.tsx';
import { messages } from './messages.ts';

interface HeadedProps {
  title: Text | string;
  description?: Text | string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The frame of every page. Its body scrolls and is padded, unless `isFlush` leaves that to a grid or a canvas. */
export function PageFrame({ title, description, actions, isFlush, children }: HeadedProps & { isFlush?: boolean }) {
  return (
    <div className="page">
      <header className="page-head">
        <div className="page-title">
          <h1>{t(title)}</h1>
          {description && (
            <p className="muted clip-lines" title={t(description)}>
              {t(description)}
            </p>
          )}
        </div>
        {actions && <div className="row wrap">{actions}</div>}
      </header>
      <div className={isFlush ? 'page-body flush' : 'page-body'}>{children}</div>
    </div>
  );
}

export function Section({ title, description, actions, children }: HeadedProps) {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <header>
        <div>
          <h2 id={id}>{t(title)}</h2>
          {description && <p className="muted">{t(description)}</p>}
        </div>
        {actions && <div className="row wrap">{actions}</div>}
      </header>
      {children}
    </section>
  );
}

/** Says why there is nothing here, and what to do next. */
export function EmptyState({
  icon: Icon,
  title,
  hint,
  children,
}: {
  icon?: LucideIcon;
  title: Text | string;
  hint?: Text | string;
  children?: ReactNode;
}) {
  return (
    <div className="empty-state">
      {Icon && <Icon size={28} strokeWidth={1.5} aria-hidden />}
      <strong>{t(title)}</strong>
      {hint && <p>{t(hint)}</p>}
      {children}
    </div>
  );
}

/** A key figure. Put several in a `<dl className="stats">`. `exact` shows on hover. */
export function Stat({
  label,
  value,
  change,
  exact,
  address,
}: {
  label: Text | string;
  value: Text | string;
  change?: Text | string;
  exact?: string | number;
  /** The cell behind the value, which is then a link to it. */
  address?: string;
}) {
  return (
    <div className="stat" title={exact === undefined ? undefined : String(exact)}>
      <dt>{t(label)}</dt>
      <dd>
        {address ? <AddressLink address={address}>{t(value)}</AddressLink> : t(value)}
        {change && <span className="stat-change">{t(change)}</span>}
      </dd>
    </div>
  );
}

const NOTICE_ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

export function Notice({
  tone = 'info',
  actions,
  children,
}: {
  tone?: keyof typeof NOTICE_ICONS;
  actions?: ReactNode;
  children: ReactNode;
}) {
  const Icon = NOTICE_ICONS[tone];
  return (
    <div className={`notice ${tone}`}>
      <Icon size={15} aria-hidden />
      <div className="grow">{children}</div>
      {actions}
    </div>
  );
}

/** A failure, with a way to its place. */
export function FailureNotice({ failure }: { failure: Pick<Failure, 'text' | 'place'> }) {
  const { address } = failure.place;
  return (
    <Notice tone="error" actions={address && <Button onClick={() => goTo(address)}>{t(messages.goThere)}</Button>}>
      {t(placeFailure(getResolver(), failure))}
    </Notice>
  );
}

/** An address that leads to its place. */
export function AddressLink({ address, children }: { address: string; children?: ReactNode }) {
  return (
    <Button variant="link" title={address} onClick={() => goTo(address)}>
      {children ?? address}
    </Button>
  );
}
