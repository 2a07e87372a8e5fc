// The baseline: pdfkit's usual idiom, drawing only the title, grid and track. Usage: baseline.mjs PUZZLES OUT
import { createWriteStream, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import PDFDocument from 'pdfkit';

const FONT = createRequire(import.meta.url).resolve('@expo-google-fonts/nunito/700Bold/Nunito_700Bold.ttf');
const ANGLES = { B: 0, L: 90, T: 180, R: 270 };
const [LEFT, TOP, CELL] = [70, 110, 36];

const [input, output] = process.argv.slice(2);
const pdf = new PDFDocument({ size: 'A4', autoFirstPage: false, font: FONT });
pdf.pipe(createWriteStream(output));
for (const line of readFileSync(input, 'utf8').trim().split('\n')) {
  const { title, numbers, facing } = JSON.parse(line);
  pdf.addPage().fontSize(24).text(title, LEFT, 50, { lineBreak: false }).fontSize(16);
  numbers.forEach((row, r) => {
    row.forEach((number, c) => {
      const [x, y] = [LEFT + (c + 0.5) * CELL, TOP + (r + 0.5) * CELL];
      pdf.save().rotate(ANGLES[facing[r][c]], { origin: [x, y] });
      pdf.text(`${number}`.padStart(2, '0'), x - 9.6, y - 11, { lineBreak: false });
      pdf
        .moveTo(x - 9, y + 8)
        .lineTo(x + 9, y + 8)
        .stroke()
        .restore();
    });
  });
  for (let i = 0; i <= 12; i++) {
    pdf.moveTo(LEFT + i * CELL, TOP).lineTo(LEFT + i * CELL, TOP + 12 * CELL);
    pdf.moveTo(LEFT, TOP + i * CELL).lineTo(LEFT + 12 * CELL, TOP + i * CELL);
  }
  for (let turn = 0; turn < 24; turn++) pdf.rect(LEFT + (turn % 12) * CELL, 580 + Math.floor(turn / 12) * 28, CELL, 28);
  pdf.stroke();
}
pdf.end();
