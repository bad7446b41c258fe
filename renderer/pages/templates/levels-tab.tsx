import { Flag, Star } from 'lucide-react';
import { useRef } from 'react';
import { formatAmount } from '#core/base/text/format.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import type { Project, Row } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { modifiers } from '#core/game/economy/modifier-tables.ts';
import { templates } from '#core/game/progression/tables.ts';
import {
  addLevelMark,
  isLevelBonus,
  type LevelMark,
  listLevelMarks,
  moveLevelMark,
} from '#core/game/templates/build.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Section } from '#renderer/base/controls/layout.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { countKeySteps, dragEdit } from '#renderer/base/state/drag-edit.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { select, useSelection } from '#renderer/base/state/location.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { addAndSelect } from './dialogs.tsx';
import { messages } from './messages.ts';
import { listColumns } from './row-tabs.tsx';

const LEADING = ['name', 'level', 'stat', 'operation', 'value', 'star', 'target', 'condition', 'station'];
const KINDS = {
  star: { icon: Star, add: messages.addStar },
  milestone: { icon: Flag, add: messages.addMilestone },
};

const where = ({ key }: Row) => isLevelBonus(getResolver(), key);

export function LevelsTab({ template }: { template: string }) {
  const resolver = useResolver();
  const maxLevel = resolver.value(templates, template, 'maxLevel') ?? 1;
  const actions = (['star', 'milestone'] as const).map((kind) => (
    <Button
      key={kind}
      icon={KINDS[kind].icon}
      onClick={() =>
        addAndSelect(KINDS[kind].add, 'modifiers', (project) => addLevelMark(project, template, kind, getLanguage()))
      }
    >
      {t(KINDS[kind].add)}
    </Button>
  ));
  return (
    <Section title={messages.levels} description={messages.levelsHint} actions={actions}>
      <div className="card level-track">
        <div className="level-rail">
          <span className="level-end">1</span>
          <span className="level-end">{maxLevel}</span>
          {listLevelMarks(resolver, template).map((mark) => (
            <Marker key={mark.key} template={template} mark={mark} maxLevel={maxLevel} />
          ))}
        </div>
      </div>
      <Grid
        table="modifiers"
        label={messages.levels}
        parent={template}
        where={where}
        seed={{ template, condition: 'stationLevel', target: 'ownStation' }}
        columns={listColumns(resolver, 'modifiers', LEADING)}
        maxRows={12}
      />
    </Section>
  );
}

function Marker({
  template,
  mark: { key, name, kind, level },
  maxLevel,
}: {
  template: string;
  mark: LevelMark;
  maxLevel: number;
}) {
  const resolver = useResolver();
  const element = useRef<HTMLDivElement>(null);
  const isSelected = parseAddress(useSelection() ?? '').key === key;
  const { icon: Icon } = KINDS[kind];
  const label = messages.levelOf({ name });
  const rule = resolver.value(modifiers, key, 'value');
  const sign = resolver.value(modifiers, key, 'operation') === 'add' ? '+' : '×';
  const [shown, span] = [Math.min(level, maxLevel), Math.max(1, maxLevel - 1)];
  const moveTo = (wanted: number) => (project: Project) =>
    moveLevelMark(new Resolver(project), template, key, Math.max(1, Math.min(maxLevel, Math.round(wanted))));
  return (
    <div
      ref={element}
      className={`level-mark is-${kind} ${isSelected ? 'is-selected' : ''} ${level > maxLevel ? 'is-past' : ''}`}
      style={{ left: `${(100 * (shown - 1)) / span}%` }}
      role="slider"
      aria-label={t(label)}
      aria-valuenow={level}
      aria-valuemin={1}
      aria-valuemax={maxLevel}
      title={level > maxLevel ? t(messages.pastMaximum({ level })) : name}
      tabIndex={0}
      onFocus={() => select(addressOf('modifiers', key, 'level'))}
      onPointerDown={(press) => {
        const width = element.current?.parentElement?.clientWidth ?? 1;
        dragEdit(press, label, ({ dx }) => moveTo(shown + (dx / width) * span));
      }}
      onKeyDown={(event) => {
        const steps = countKeySteps(event);
        if (steps === 0) return;
        event.preventDefault();
        edit(label, moveTo(level + steps), { joins: `level ${key}` });
      }}
    >
      <span className="muted">{rule && sign + formatAmount(compileRule(rule)(level))}</span>
      <Icon size={22} fill="currentColor" aria-hidden />
      <strong>{level}</strong>
    </div>
  );
}
