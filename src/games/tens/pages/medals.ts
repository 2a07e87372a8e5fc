// The targets of a challenge card. They stand where a scorecard has its Score table.
import type { Look } from '../../../page/look/look.js';
import type { Shape } from '../../../page/page.js';
import { circle, range } from '../../../page/shapes.js';
import { label, points } from '../../../page/text.js';
import { type Challenge, MEDAL_PERCENT } from '../challenge.js';
import { partHeading } from './card-parts.js';
import type { CardPlan } from './card-plan.js';

const METALS = { bronze: '#b0692d', silver: '#7d8791', gold: '#d9a400' } as const;
const STAR_POINTS = 12;

export function bestName(look: Look, { proven }: Challenge): string {
  return look.say(proven ? 'challenge.proven' : 'challenge.unproven');
}

export function medals(look: Look, plan: CardPlan, challenge: Challenge): Shape[] {
  const { accent } = look.colours;
  const box = plan.scoreTable;
  const captionHeight = plan.type.heading * 0.55;
  const radius = (box.height - captionHeight) / 2 - 0.8;
  const step = box.width / 4;
  const y = box.y + 0.6 + radius;
  const target = (place: number, score: number, caption: string): Shape[] => {
    const x = box.x + (place + 0.5) * step;
    const style = { size: plan.type.heading, weight: 'bold', maxWidth: step - 1 } as const;
    return [
      label(look, caption, x, box.y + box.height - captionHeight / 2, style),
      label(look, score, x, y, { size: points(radius * 0.85), weight: 'heavy', maxWidth: radius * 1.2 }),
    ];
  };
  const discs = (Object.keys(METALS) as (keyof typeof METALS)[]).flatMap((metal, i): Shape[] => {
    const x = box.x + (i + 0.5) * step;
    // A template without tints is meant for black ink alone.
    const colour = look.template.shade > 0 ? METALS[metal] : accent;
    return [
      circle(x, y, radius * 0.94, { fill: look.tint(colour, 2.5), stroke: colour, lineWidth: radius * 0.1 }),
      circle(x, y, radius * 0.76, { stroke: colour, lineWidth: 0.2 }),
      ...target(i, challenge.targets[metal], look.say(`challenge.${metal}`)),
    ];
  });
  const star = range(2 * STAR_POINTS).flatMap((i) => {
    const [angle, reach] = [(i * Math.PI) / STAR_POINTS, radius * (i % 2 ? 0.8 : 1)];
    return [box.x + 3.5 * step + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return [
    ...partHeading(look, plan, box, 'challenge.targets', look.say('challenge.method', { ...MEDAL_PERCENT })),
    ...discs,
    { kind: 'polygon', points: star, fill: look.tint(accent, 1.5), stroke: accent, lineWidth: 0.45 },
    ...target(3, challenge.best, bestName(look, challenge)),
  ];
}
