/** A failure whose message tells the whole story, so it is printed without a stack. */
export class ScriptError extends Error {}
