import { spawnSync } from 'node:child_process';

/** Makes a folder a repository with all of it committed on `main`, and gives a way to run git there. */
export function createRepository(folder: string) {
  // The developer's own settings, such as signing, must not take part, nor the repository of a hook that runs the tests.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'));
  const env = {
    ...Object.fromEntries(inherited),
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    IDLEWRIGHT_LANGUAGE: 'en',
  };
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  const tryGit = (...words: string[]) =>
    spawnSync('git', [...identity, ...words], { cwd: folder, env, encoding: 'utf8' });
  const git = (...words: string[]) => {
    const { status, stdout, stderr } = tryGit(...words);
    if (status !== 0) throw new Error(`git ${words.join(' ')}: ${stdout}${stderr}`);
    return stdout.trim();
  };
  const commit = (subject: string) => {
    git('add', '--all');
    git('commit', '--message', subject);
  };
  git('init', '--initial-branch', 'main');
  commit('Start');
  return { git, tryGit, commit };
}
