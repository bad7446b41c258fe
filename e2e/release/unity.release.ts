import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeProject } from '#core/engine/files/files.ts';
import { buildWorldlyProject } from '#core/tools/loaders/testing/worldly-project.ts';
import { CSHARP_COMPILERS, run } from '../support/loader-games.ts';
import { Workspace } from '../support/workspace.ts';

// Unity itself is not run. This follows docs/unity.md, and builds the package against stand-ins for Unity's classes.

const SCRIPTS = ['stand-ins.cs', 'player.cs'].map((name) => join(import.meta.dirname, '../support/unity', name));

test.each(['cs', 'dotnet'])(
  'on %s, the package loads a pack from a folder, by requests and from assets',
  async (platform) => {
    const workspace = new Workspace();
    onTestFinished(() => workspace.dispose());
    const project = workspace.addProject({ files: Object.fromEntries(writeProject(buildWorldlyProject())) });
    const [streaming, code] = ['Assets/StreamingAssets', 'Packages/com.idlewright.content'].map((path) =>
      join(workspace.folder, path),
    );
    const words = [
      '--for',
      'client',
      '--lang',
      'cs',
      '--stable-names',
      '--out',
      join(streaming, 'pack'),
      '--code',
      code,
    ];
    const { json } = await workspace.runCli('export', project, ...words, '--json');
    expect([json.error, json.warnings]).toEqual([undefined, undefined]);

    const listScripts = (folder) =>
      readdirSync(folder, { recursive: true }).flatMap((name) => (name.endsWith('.cs') ? join(folder, name) : []));
    expect(listScripts(streaming)).toEqual([]);
    const assembly = JSON.parse(readFileSync(join(code, 'Runtime/Idlewright.Content.asmdef'), 'utf8'));
    expect(assembly).toMatchObject({ name: 'Idlewright.Content', precompiledReferences: ['Newtonsoft.Json.dll'] });
    const sources = ['-define:UNITY_2020_2_OR_NEWER', ...SCRIPTS, ...listScripts(join(code, 'Runtime'))];
    const [program, player] = CSHARP_COMPILERS[platform](workspace.folder, sources);
    const play = () => JSON.parse(run(program, player, streaming));
    expect(play()).toEqual({ results: Array(3).fill('柠檬水'), waited: [false, true, false] });

    rmSync(join(streaming, 'pack/tables/dishes.json'));
    expect(play().results).toEqual(Array(3).fill('missing tables/dishes.json'));
  },
);
