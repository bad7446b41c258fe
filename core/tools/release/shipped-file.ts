/**
 * The record of what players have. It is a fact about the world and no part of the design, so it is not among the
 * project's own files: no save, undo or restored backup changes it, and no diff lists it.
 */
export const SHIPPED_FILE = 'shipped.json';
