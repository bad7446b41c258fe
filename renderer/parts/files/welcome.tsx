import { FolderKanban, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type Text, verbatim } from '#core/base/text/text.ts';
import type { AppInfo, FolderEntry } from '#core/tools/host/contract.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { Section } from '#renderer/base/controls/layout.tsx';
import { host } from '#renderer/base/host/host.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useFiles } from '#renderer/base/state/files.ts';
import logo from '../../base/styles/logo.svg';
import lanternWorks from './art/lantern-works.svg';
import liveKitchen from './art/live-kitchen.svg';
import nightMarket from './art/night-market.svg';
import riverTrade from './art/river-trade.svg';
import worldTour from './art/world-tour.svg';
import { messages } from './messages.ts';
import { openFolder, openSample, reportFileFailure } from './opening.tsx';
import { ConnectionBanner } from './reconnecting.tsx';
import { FileFailure, useAttempt } from './use-attempt.tsx';

/** In the order in which they are best met. */
const CARDS = new Map<string, { name: Text; about?: Text; art?: string }>([
  ['world-tour', { name: messages.worldTour, about: messages.worldTourAbout, art: worldTour }],
  ['night-market', { name: messages.nightMarket, about: messages.nightMarketAbout, art: nightMarket }],
  ['lantern-works', { name: messages.lanternWorks, about: messages.lanternWorksAbout, art: lanternWorks }],
  ['live-kitchen', { name: messages.liveKitchen, about: messages.liveKitchenAbout, art: liveKitchen }],
  ['river-trade', { name: messages.riverTrade, about: messages.riverTradeAbout, art: riverTrade }],
]);

function Samples({ info: { samples, projectsFolder } }: { info: AppInfo }) {
  const { attempt, failure, isBusy } = useAttempt();
  const ordered = [...new Set([...CARDS.keys(), ...samples])].filter((sample) => samples.includes(sample));
  return (
    <Section title={messages.samples} description={messages.samplesHint({ folder: projectsFolder })}>
      <div className="sample-cards">
        {ordered.map((sample) => {
          const { name, about, art } = CARDS.get(sample) ?? { name: verbatim(sample) };
          return (
            <button
              key={sample}
              type="button"
              className="sample-card"
              disabled={isBusy}
              onClick={() => attempt(() => openSample(sample, t(name), projectsFolder))}
            >
              {art && <img src={art} alt="" />}
              <strong>{t(name)}</strong>
              {about && <span className="muted">{t(about)}</span>}
            </button>
          );
        })}
      </div>
      <FileFailure failure={failure} />
    </Section>
  );
}

function RecentProjects() {
  const [recent, setRecent] = useState<readonly FolderEntry[]>();
  useEffect(() => void host.call('listRecentProjects').then(setRecent, reportFileFailure), []);
  const forget = async (folder: string) => {
    await host.call('forgetRecentProject', { folder });
    setRecent(await host.call('listRecentProjects'));
  };
  return (
    <Section title={messages.recent}>
      {recent?.length === 0 && <p className="muted">{t(messages.noRecent)}</p>}
      <ul className="file-list recent-projects">
        {recent?.map(({ name, folder, isProject }) => (
          <li key={folder}>
            <Button variant="quiet" icon={FolderKanban} title={folder} onClick={() => openFolder(folder)}>
              <strong className="clip">{name}</strong>
              <span className="clip grow muted">{folder}</span>
              {!isProject && <span className="badge warning">{t(messages.notFound)}</span>}
            </Button>
            <IconButton icon={X} label={messages.forget({ name })} onClick={() => forget(folder)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Welcome() {
  const info = useFiles((state) => state.info);
  if (!info) return null;
  return (
    <div className="welcome">
      <header className="welcome-head">
        <img src={logo} alt="" width={52} height={52} />
        <div className="grow">
          <h1>
            Idlewright <small className="muted">{info.version}</small>
          </h1>
          <p className="muted">{t(messages.tagline)}</p>
        </div>
        <CommandButton id="open-project" />
        <CommandButton id="start-from-workbook" />
        <CommandButton id="new-project" variant="primary" />
      </header>
      <ConnectionBanner />
      <Samples info={info} />
      <RecentProjects />
    </div>
  );
}
