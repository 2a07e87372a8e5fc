// Sheets and their answer pages, as sections of a document.
import { GRID } from '../../../core/mask.js';
import { panelArea, type Section, section } from '../../../page/document.js';
import type { Layout } from '../../../page/imposition.js';
import type { WholeMural } from '../mural.js';
import { answerDrawer } from './answer.js';
import { assemblyPage, muralAnswerPage } from './mural-pages.js';
import { type Sheet, sheetDrawer } from './sheet.js';
import { kindOf } from './sheet-kind.js';
import { cellOf, planSheet } from './sheet-plan.js';

export function sheetSection(layout: Layout, sheets: readonly Sheet[]): Section {
  const perPage = layout.perPage ?? 1;
  return section(layout, perPage, true, (area) => ({
    panelCount: sheets.length,
    draw: sheetDrawer(layout, area, sheets, perPage > 1),
    writtenOn: true,
  }));
}

export function answerSection(layout: Layout, sheets: readonly Sheet[]): Section {
  return section(layout, layout.perPage ?? 1, true, (area) => {
    const draw = answerDrawer(layout.look, area);
    return { panelCount: sheets.length, draw: (i) => draw(sheets[i]) };
  });
}

export function assemblySection(layout: Layout, murals: readonly WholeMural[]): Section {
  const { look } = layout;
  const slot = panelArea(layout, layout.perPage ?? 1, true).area;
  const gridSide = ({ sheets }: WholeMural): number => GRID * cellOf(planSheet(look, slot, [kindOf(sheets[0])]));
  return section(layout, 1, true, (area) => ({
    panelCount: murals.length,
    draw: (i) => assemblyPage(look, area, murals[i], gridSide(murals[i])),
    // It is handed round like a sheet, so the answer must not be on its back.
    writtenOn: true,
  }));
}

export function muralAnswerSection(layout: Layout, murals: readonly WholeMural[]): Section {
  return section(layout, 1, true, (area) => ({
    panelCount: murals.length,
    draw: (i) => muralAnswerPage(layout.look, area, murals[i]),
  }));
}
