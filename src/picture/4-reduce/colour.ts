// Colours as the eye compares them: CIE L*a*b*, three numbers a colour.

/** Colours nearer than this may be one colour in different light. */
export const SHADING = 11;
/** Colours this far apart stand out from each other fully. */
export const FULL_CONTRAST = 40;

const LINEAR = Float32Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);

/** Writes an sRGB colour into `lab`, starting at `at`. */
export function writeLab(red: number, green: number, blue: number, lab: Float32Array, at: number): void {
  const r = LINEAR[Math.round(red)];
  const g = LINEAR[Math.round(green)];
  const b = LINEAR[Math.round(blue)];
  const y = perceived(0.2126 * r + 0.7152 * g + 0.0722 * b);
  lab[at] = 116 * y - 16;
  lab[at + 1] = 500 * (perceived(0.4339 * r + 0.3762 * g + 0.1899 * b) - y);
  lab[at + 2] = 200 * (y - perceived(0.0177 * r + 0.1095 * g + 0.8728 * b));
}

function perceived(light: number): number {
  return light > 0.008856 ? Math.cbrt(light) : 7.787 * light + 16 / 116;
}

/** How far apart two pixels' colours are. Hue counts for less than lightness, which is what shapes are seen by. */
export function difference(lab: Float32Array, one: number, other: number): number {
  const light = lab[3 * one] - lab[3 * other];
  const red = lab[3 * one + 1] - lab[3 * other + 1];
  const yellow = lab[3 * one + 2] - lab[3 * other + 2];
  return Math.sqrt(light * light + 0.4 * (red * red + yellow * yellow));
}
