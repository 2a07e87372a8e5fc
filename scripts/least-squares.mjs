// Linear least squares for a few dozen unknowns, by the normal equations.

/** The unknowns that bring each equation's sum of `terms` times unknowns nearest to its `value`. */
export function leastSquares(equations) {
  const size = equations[0].terms.length;
  const rows = Array.from({ length: size }, () => new Float64Array(size + 1));
  for (const { terms, value } of equations) {
    for (const [i, row] of rows.entries()) {
      for (let j = 0; j < size; j++) row[j] += terms[i] * terms[j];
      row[size] += terms[i] * value;
    }
  }
  // The matrix is symmetric and positive definite, so it needs no pivoting.
  for (const [i, pivot] of rows.entries()) {
    if (!(pivot[i] > 1e-12)) throw new Error(`The equations do not settle unknown ${i}.`);
    for (const row of rows) {
      if (row === pivot) continue;
      const times = row[i] / pivot[i];
      for (let j = i; j <= size; j++) row[j] -= times * pivot[j];
    }
  }
  return rows.map((row, i) => row[size] / row[i]);
}
