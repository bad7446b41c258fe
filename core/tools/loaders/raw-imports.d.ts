/** The bundler gives the text of a file that is imported with `?raw`. */
declare module '*?raw' {
  const text: string;
  export default text;
}

interface ImportMeta {
  /** The bundler gives the text of every file that matches, by its path. */
  glob(pattern: string, options: { query: '?raw'; import: 'default'; eager: true }): Record<string, string>;
}
