import './assets.css';
import { File } from 'lucide-react';
import { useEffect, useState } from 'react';
import { isProjectFile } from '#core/engine/files/file-layout.ts';
import { hasImageName } from '#core/tools/assets/images.ts';
import type { PickerOption } from '#renderer/base/controls/picker.tsx';
import { host } from '#renderer/base/host/host.ts';
import { locateAssets, useAssets } from './store.ts';

/** Twice the largest that is shown, for dense screens. */
const SIZE_PIXELS = 192;
const MOST_KEPT = 2000;

/** The page gets only pixels that it has drawn itself, and keeps no large image. */
async function drawThumbnail(path: string): Promise<string | undefined> {
  const image = await host.call('readImage', { ...locateAssets(), path });
  if (!image) return undefined;
  const bytes = Uint8Array.from(atob(image.base64), (character) => character.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes], { type: image.type }));
  const scale = Math.min(1, SIZE_PIXELS / Math.max(bitmap.width, bitmap.height));
  const [width = 1, height = 1] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (context) Object.assign(context, { imageSmoothingQuality: 'high' }).drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.toDataURL();
}

const kept = new Map<string, { look: number; drawn: Promise<string | undefined> }>();

function findThumbnail(path: string, look: number): Promise<string | undefined> {
  if (kept.size > MOST_KEPT) kept.clear();
  const known = kept.get(path);
  const entry = known?.look === look ? known : { look, drawn: drawThumbnail(path).catch(() => undefined) };
  kept.set(path, entry);
  return entry.drawn;
}

/** A file's picture, or a plain sign for one that is missing or is no image. It is read once it is in view. */
export function Thumbnail({ path, isLarge }: { path: string; isLarge?: boolean }) {
  const look = useAssets(({ assets, look }) => (assets && 'files' in assets ? look : undefined));
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [shown, setShown] = useState<{ path: string; source: string | undefined }>();
  useEffect(() => {
    if (!element || look === undefined || !hasImageName(path)) return;
    let isWanted = true;
    const watcher = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      const source = await findThumbnail(path, look);
      if (isWanted) setShown({ path, source });
    });
    watcher.observe(element);
    return () => {
      isWanted = false;
      watcher.disconnect();
    };
  }, [element, path, look]);
  const source = shown?.path === path && look !== undefined ? shown.source : undefined;
  return (
    <span ref={setElement} className={isLarge ? 'thumbnail large' : 'thumbnail'}>
      {source ? <img src={source} alt="" draggable={false} /> : <File size={14} aria-hidden />}
    </span>
  );
}

/** The files that a file cell can be picked from, images first. */
export function listFileOptions(): PickerOption[] {
  const { assets } = useAssets.getState();
  const { root, folder } = locateAssets();
  const files =
    assets && 'files' in assets ? assets.files.filter((path) => root !== folder || !isProjectFile(path)) : [];
  return [...files.filter(hasImageName), ...files.filter((path) => !hasImageName(path))].map((path) => ({
    value: path,
    label: path.replace(/^.*\//, ''),
    hint: path.replace(/\/?[^/]*$/, ''),
    keywords: path,
    picture: <Thumbnail path={path} />,
  }));
}
