/** Rewrites one line on a terminal; anywhere else it prints a line at every quarter. */
export function createProgressLine(stream: NodeJS.WriteStream) {
  let last = '';
  return {
    show(label: string, share: number): void {
      const step = stream.isTTY ? 1 : 25;
      const line = `${label}: ${Math.floor((share * 100) / step) * step}%`;
      if (line === last) return;
      last = line;
      stream.write(stream.isTTY ? `\r${line}${share === 1 ? '\n' : ''}` : `${line}\n`);
    },
    /** Leaves an unfinished line, so that a message starts on its own. */
    end(): void {
      if (stream.isTTY && last && !last.endsWith(' 100%')) stream.write('\n');
    },
  };
}
