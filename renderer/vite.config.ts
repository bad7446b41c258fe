import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/renderer',
    target: 'es2023',
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
    // A profile is read by its functions' names.
    minify: !process.env.PROFILE,
  },
});
