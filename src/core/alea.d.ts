// The one generator of seedrandom's that is used. Its index would bring six more, and Node's crypto.
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
