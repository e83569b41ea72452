/** About how many bytes of heap each thing takes. A namespace's memory is counted in these, and not measured. */
export const BYTES = {
  /** Its reader and its histories, while they are empty. */
  source: 4096,
  /** One source's read of one pod, from the wait for its request to the reading that is kept. */
  podReading: 1024,
  /** Apart from the text of its labels. */
  counter: 160,
  gauge: 64,
  /** An answer of Prometheus, with what is parsed from it. */
  perByteOfJson: 4,
  /** One entry of a history, and one pod's growth in it. */
  interval: 320,
  bucket: 16,
  /** Of a compiled regular expression. */
  instruction: 1024,
  /** One that may hold a table of a Unicode class, such as `\pL`. */
  unicodeInstruction: 16_384,
} as const;
