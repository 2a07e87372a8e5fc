// Where an exported page holds its engine and assets.

/** The ids of the elements that hold the worker's code and its assets, each as JSON. */
export const [ENGINE_ID, ASSETS_ID] = ['dicepress-engine', 'dicepress-assets'];

/** By path, each file deflated and in base 64. */
export type PackedAssets = Record<string, string>;
