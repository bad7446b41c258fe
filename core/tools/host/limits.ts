export const MEGABYTE = 1024 * 1024;

// What the host reads and writes, of a project and of a pack alike.
export const MAX_FILE_BYTES = 64 * MEGABYTE;
export const MAX_FOLDER_BYTES = 256 * MEGABYTE;
