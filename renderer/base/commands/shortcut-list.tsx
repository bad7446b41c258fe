import './shortcut-list.css';
import { Dialog } from '../controls/dialogs.tsx';
import { t } from '../state/appearance.ts';
import { COMMAND_PLACES, type CommandPlace, listCommandsIn } from '../state/feature.ts';
import { formatShortcut } from '../state/shortcuts.ts';
import { messages } from './messages.ts';

function ShortcutsIn({ place }: { place: CommandPlace }) {
  return (
    <div>
      <h3>{t(messages[place])}</h3>
      <dl>
        {listCommandsIn(place)
          .filter(({ shortcuts }) => shortcuts?.length)
          .map(({ id, label, shortcuts }) => (
            <div key={id}>
              <dt>{t(label)}</dt>
              <dd>
                {shortcuts?.map((shortcut) => (
                  <kbd key={shortcut}>{formatShortcut(shortcut)}</kbd>
                ))}
              </dd>
            </div>
          ))}
      </dl>
    </div>
  );
}

/** Grouped by where they work, as one key can mean different things on the map and on a floor plan. */
export function ShortcutList() {
  return (
    <Dialog title={messages.shortcuts} size="wide">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="shortcut-places" aria-label={t(messages.shortcuts)} tabIndex={0}>
        {COMMAND_PLACES.map((place) => (
          <ShortcutsIn key={place} place={place} />
        ))}
      </section>
    </Dialog>
  );
}
