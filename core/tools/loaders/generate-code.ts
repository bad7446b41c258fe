import type { LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import type { TextFile } from '../host/contract.ts';
import { listCode } from '../pack/code-list.ts';
import { type FileShape, hashShape } from '../pack/shape.ts';
import { CSHARP_SOURCES, generateCSharpTypes } from './csharp.ts';
import { generateLoader, markGenerated } from './generate-loader.ts';
import { nameFiles } from './names.ts';

const UNITY_PACKAGE = {
  name: 'com.idlewright.content',
  version: '1.0.0',
  displayName: 'Idlewright Content',
  description: 'Typed access to this game’s pack. Idlewright writes this package again on each export.',
  unity: '2021.3',
  dependencies: { 'com.unity.modules.unitywebrequest': '1.0.0', 'com.unity.nuget.newtonsoft-json': '3.2.1' },
};

const ASSEMBLY = {
  name: 'Idlewright.Content',
  rootNamespace: 'Idlewright.Content',
  autoReferenced: true,
  overrideReferences: true,
  precompiledReferences: ['Newtonsoft.Json.dll'],
};

const printJson = (json: object) => `${JSON.stringify(json, null, 2)}\n`;

function listPackageFiles(files: readonly FileShape[]): TextFile[] {
  const types = { path: 'tables.cs', text: generateCSharpTypes(nameFiles(files), hashShape(files)) };
  const sources = [types, ...CSHARP_SOURCES].map(({ path, text }) => ({
    path: `Runtime/${path.replace(/(?:(^|\/)|-)([a-z])/g, (_, slash = '', letter) => slash + letter.toUpperCase())}`,
    text: markGenerated('cs', text),
  }));
  return [
    { path: 'package.json', text: printJson(UNITY_PACKAGE) },
    { path: `Runtime/${ASSEMBLY.name}.asmdef`, text: printJson(ASSEMBLY) },
    ...sources,
  ];
}

/** The loaders as a folder of their own, apart from the data. C# comes as a Unity package. The list of files is last. */
export function generateCode(languages: readonly LoaderLanguage[], files: readonly FileShape[]): TextFile[] {
  const code = [...new Set(languages)].flatMap((language) => {
    if (language === 'cs') return listPackageFiles(files);
    const [path, text] = generateLoader(language, files);
    return { path: path.replace('loaders/', ''), text };
  });
  return [...code, listCode(code)];
}
