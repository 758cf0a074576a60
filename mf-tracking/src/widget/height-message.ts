/** What the framed page tells the script that added it, and all that it tells. */
export interface HeightMessage {
  kerbsideHeight: number;
}
