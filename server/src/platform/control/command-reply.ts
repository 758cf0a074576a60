export type CommandReply = { ok: true; result?: unknown } | { ok: false; message: string };
