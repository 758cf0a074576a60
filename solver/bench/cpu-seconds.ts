/** A clock that other programs on the machine do not advance. It counts compilation and garbage collection. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
